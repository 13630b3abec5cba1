#pragma once

#include "model/io/line_reader.h"
#include "model/rule_file/rule_file.h"
#include "model/simulation/lesson.h"

namespace meadow {

inline constexpr int lessonFormatVersion = 1;

/// Reads a lesson from `input`. A lesson is self-contained: it references no other file and no
/// command. `findBundledRules` is passed to RuleFile::buildRuleSet(). Throws UserError.
Lesson readLesson(LineReader &input, RuleSetLookup &findBundledRules);
Lesson readLessonFile(const QString &path, RuleSetLookup &findBundledRules,
                      const ProgressReporter &progress = {});

void writeLesson(QIODevice &device, const Lesson &lesson);
/// Saves `lesson` to `path` atomically. Throws UserError on failure, or if the file would exceed
/// the size limit for reading.
void saveLessonFile(const QString &path, const Lesson &lesson);

} // namespace meadow
