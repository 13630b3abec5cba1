<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>meadow::BookmarkBar</name>
    <message numerus="yes">
        <source>This lesson has %n bookmark(s). Press Next to begin.</source>
        <translation>
            <numerusform>This lesson has %n bookmark. Press Next to begin.</numerusform>
            <numerusform>This lesson has %n bookmarks. Press Next to begin.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ChangesPane</name>
    <message numerus="yes">
        <source>This rule decided %Ln time(s) in cycle %1</source>
        <translation>
            <numerusform>This rule decided %Ln time in cycle %1</numerusform>
            <numerusform>This rule decided %Ln times in cycle %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) in cycle %1</source>
        <translation>
            <numerusform>%Ln change in cycle %1</numerusform>
            <numerusform>%Ln changes in cycle %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) in cycle %1; the nearest are listed</source>
        <translation>
            <numerusform>%Ln change in cycle %1; the nearest are listed</numerusform>
            <numerusform>%Ln changes in cycle %1; the nearest are listed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tic(s) in cycle %1</source>
        <translation>
            <numerusform>%Ln tic in cycle %1</numerusform>
            <numerusform>%Ln tics in cycle %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::Document</name>
    <message numerus="yes">
        <source>At this size, what stands on %Ln square(s) of the world is left out.</source>
        <translation>
            <numerusform>At this size, what stands on %Ln square of the world is left out.</numerusform>
            <numerusform>At this size, what stands on %Ln squares of the world is left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::EditionSelectionMessages</name>
    <message numerus="yes">
        <source>Under the rules &quot;%1&quot;, another edition of the assignment, there would be only %n finding(s).</source>
        <translation>
            <numerusform>Under the rules &quot;%1&quot;, another edition of the assignment, there would be only %n finding.</numerusform>
            <numerusform>Under the rules &quot;%1&quot;, another edition of the assignment, there would be only %n findings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::FindingFormatter</name>
    <message numerus="yes">
        <source>%Ln printed age(s) are wrong.</source>
        <translation>
            <numerusform>%Ln printed age is wrong.</numerusform>
            <numerusform>%Ln printed ages are wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cycle 0 comes from the right seed, but differs from that seed&apos;s world in %Ln square(s).</source>
        <translation>
            <numerusform>Cycle 0 comes from the right seed, but differs from that seed&apos;s world in %Ln square.</numerusform>
            <numerusform>Cycle 0 comes from the right seed, but differs from that seed&apos;s world in %Ln squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cycle %1 differs from the reference&apos;s in %Ln square(s). To find the cause, print the cycles before it too.</source>
        <translation>
            <numerusform>Cycle %1 differs from the reference&apos;s in %Ln square. To find the cause, print the cycles before it too.</numerusform>
            <numerusform>Cycle %1 differs from the reference&apos;s in %Ln squares. To find the cause, print the cycles before it too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cycle %1 differs from the reference&apos;s in %Ln square(s). The first is %2, where you have &quot;%3&quot; and should have &quot;%4&quot;. To find the cause, compare a run of one cycle.</source>
        <translation>
            <numerusform>Cycle %1 differs from the reference&apos;s in %Ln square. The first is %2, where you have &quot;%3&quot; and should have &quot;%4&quot;. To find the cause, compare a run of one cycle.</numerusform>
            <numerusform>Cycle %1 differs from the reference&apos;s in %Ln squares. The first is %2, where you have &quot;%3&quot; and should have &quot;%4&quot;. To find the cause, compare a run of one cycle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 live %n cycle(s) too long: they die at age %2, but should die at age %3.</source>
        <translation>
            <numerusform>%1 live %n cycle too long: they die at age %2, but should die at age %3.</numerusform>
            <numerusform>%1 live %n cycles too long: they die at age %2, but should die at age %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 live at least %n cycle(s) too long: they reach age %2, but should die at age %3.</source>
        <translation>
            <numerusform>%1 live at least %n cycle too long: they reach age %2, but should die at age %3.</numerusform>
            <numerusform>%1 live at least %n cycles too long: they reach age %2, but should die at age %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 die %n cycle(s) too early, or are born too old: they die at age %2, but should live to age %3.</source>
        <translation>
            <numerusform>%1 die %n cycle too early, or are born too old: they die at age %2, but should live to age %3.</numerusform>
            <numerusform>%1 die %n cycles too early, or are born too old: they die at age %2, but should live to age %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::Gradebook</name>
    <message numerus="yes">
        <source>%L1 of %Ln student(s) graded.</source>
        <translation>
            <numerusform>%L1 of %Ln student graded.</numerusform>
            <numerusform>%L1 of %Ln students graded.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln submission(s) should be looked at; the notes say why.</source>
        <translation>
            <numerusform>%Ln submission should be looked at; the notes say why.</numerusform>
            <numerusform>%Ln submissions should be looked at; the notes say why.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln student(s) handed in source code and no output. To mark them, have the programs run.</source>
        <translation>
            <numerusform>%Ln student handed in source code and no output. To mark them, have the programs run.</numerusform>
            <numerusform>%Ln students handed in source code and no output. To mark them, have the programs run.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) could not be assigned to a student: %1. If one is a submission, put it in a folder with the student&apos;s name.</source>
        <translation>
            <numerusform>%Ln file could not be assigned to a student: %1. If it is a submission, put it in a folder with the student&apos;s name.</numerusform>
            <numerusform>%Ln files could not be assigned to a student: %1. If one is a submission, put it in a folder with the student&apos;s name.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::GradebookWriter</name>
    <message numerus="yes">
        <source>%Ln student(s)</source>
        <translation>
            <numerusform>%Ln student</numerusform>
            <numerusform>%Ln students</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::GradingWindow</name>
    <message numerus="yes">
        <source>%Ln student(s)</source>
        <translation>
            <numerusform>%Ln student</numerusform>
            <numerusform>%Ln students</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::GridReader</name>
    <message numerus="yes">
        <source>The grid ends after %n row(s), but it is %1 wide and must be square.</source>
        <translation>
            <numerusform>The grid ends after %n row, but it is %1 wide and must be square.</numerusform>
            <numerusform>The grid ends after %n rows, but it is %1 wide and must be square.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n square(s), but the first row has %1.</source>
        <translation>
            <numerusform>This row has %n square, but the first row has %1.</numerusform>
            <numerusform>This row has %n squares, but the first row has %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeTransition</name>
    <message numerus="yes">
        <source>%1 (%n tic(s) here, latest first)</source>
        <translation>
            <numerusform>%1 (%n tic here, latest first)</numerusform>
            <numerusform>%1 (%n tics here, latest first)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeWorldReader</name>
    <message numerus="yes">
        <source>%n more line(s) had to be skipped.</source>
        <translation>
            <numerusform>%n more line had to be skipped.</numerusform>
            <numerusform>%n more lines had to be skipped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::HugLifeWorldWriter</name>
    <message numerus="yes">
        <source>Dropped, as beyond x or y = 14: %Ln creature(s).</source>
        <translation>
            <numerusform>Dropped, as beyond x or y = 14: %Ln creature.</numerusform>
            <numerusform>Dropped, as beyond x or y = 14: %Ln creatures.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dropped, as the lab reads none: %Ln wall(s).</source>
        <translation>
            <numerusform>Dropped, as the lab reads none: %Ln wall.</numerusform>
            <numerusform>Dropped, as the lab reads none: %Ln walls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The energy of %Ln creature(s) goes back to 1.</source>
        <translation>
            <numerusform>The energy of %Ln creature goes back to 1.</numerusform>
            <numerusform>The energy of %Ln creatures goes back to 1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::PublicReportMessages</name>
    <message numerus="yes">
        <source>Meadow checked %Ln run(s), which are private.</source>
        <translation>
            <numerusform>Meadow checked %Ln run, which is private.</numerusform>
            <numerusform>Meadow checked %Ln runs, which are private.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::QueueModel</name>
    <message numerus="yes">
        <source>%Ln to act
in cycle %1</source>
        <translation>
            <numerusform>%Ln to act
in cycle %1</numerusform>
            <numerusform>%Ln to act
in cycle %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::QuizSession</name>
    <message numerus="yes">
        <source>You have %1 of %Ln square(s) right.</source>
        <translation>
            <numerusform>You have %1 of %Ln square right.</numerusform>
            <numerusform>You have %1 of %Ln squares right.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ReportWriterMessages</name>
    <message numerus="yes">
        <source>It shows %Ln time(s).</source>
        <translation>
            <numerusform>It shows %Ln time.</numerusform>
            <numerusform>It shows %Ln times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::ResultsDirectoryMessages</name>
    <message numerus="yes">
        <source>%Ln student(s) of the previous results are not in the new ones, so the previous results were kept in %1.</source>
        <translation>
            <numerusform>%Ln student of the previous results is not in the new ones, so the previous results were kept in %1.</numerusform>
            <numerusform>%Ln students of the previous results are not in the new ones, so the previous results were kept in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::RuleOverview</name>
    <message numerus="yes">
        <source>%Ln more rule(s) not shown.</source>
        <translation>
            <numerusform>%Ln more rule is not shown.</numerusform>
            <numerusform>%Ln more rules are not shown.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::SweepResultsPane</name>
    <message numerus="yes">
        <source>The results of %Ln seed(s): %1</source>
        <extracomment>%1 is a configuration summary, such as &quot;HugLife, from random worlds of size 30&quot;.</extracomment>
        <translation>
            <numerusform>The results of %Ln seed: %1</numerusform>
            <numerusform>The results of %Ln seeds: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::TraceValidator</name>
    <message numerus="yes">
        <source>A creature bears the name of another kind, so the choice in %Ln tic(s) could not be judged.</source>
        <translation>
            <numerusform>A creature bears the name of another kind, so the choice in %Ln tic could not be judged.</numerusform>
            <numerusform>A creature bears the name of another kind, so the choice in %Ln tics could not be judged.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptBuilder</name>
    <message numerus="yes">
        <source>This row has %n square(s), but the others have %1.</source>
        <translation>
            <numerusform>This row has %n square, but the others have %1.</numerusform>
            <numerusform>This row has %n squares, but the others have %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This grid has %n row(s), but it is %1 wide.</source>
        <translation>
            <numerusform>This grid has %n row, but it is %1 wide.</numerusform>
            <numerusform>This grid has %n rows, but it is %1 wide.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::TranscriptDiagnosis</name>
    <message numerus="yes">
        <source>Meadow checked %Ln step(s) of a world of size %1.</source>
        <translation>
            <numerusform>Meadow checked %Ln step of a world of size %1.</numerusform>
            <numerusform>Meadow checked %Ln steps of a world of size %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Meadow checked %Ln run(s), of sizes %1 to %2, with %L3 steps in all.</source>
        <translation>
            <numerusform>Meadow checked %Ln run, of sizes %1 to %2, with %L3 steps in all.</numerusform>
            <numerusform>Meadow checked %Ln runs, of sizes %1 to %2, with %L3 steps in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No simple change to the rules accounts for this output. It has %Ln root error(s).</source>
        <translation>
            <numerusform>No simple change to the rules accounts for this output. It has %Ln root error.</numerusform>
            <numerusform>No simple change to the rules accounts for this output. It has %Ln root errors.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::Walkthrough</name>
    <message numerus="yes">
        <source>Updating in place got %Ln square(s) wrong, framed on the right: each saw neighbours that had changed already.</source>
        <translation>
            <numerusform>Updating in place got %Ln square wrong, framed on the right: each saw neighbours that had changed already.</numerusform>
            <numerusform>Updating in place got %Ln squares wrong, framed on the right: each saw neighbours that had changed already.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>meadow::WorksheetDialog</name>
    <message numerus="yes">
        <source>Each variant has %n page(s), and its key has %1.</source>
        <translation>
            <numerusform>Each variant has %n page, and its key has %1.</numerusform>
            <numerusform>Each variant has %n pages, and its key has %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
