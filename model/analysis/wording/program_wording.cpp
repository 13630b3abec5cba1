#include "model/analysis/wording/finding_formatter.h"
#include "model/core/string_utils.h"

namespace meadow {

QString FindingFormatter::formatMethod() const
{
    return getText(Argument::Method) == u"constructor"
               ? u"new %1()"_s.arg(getText(Argument::ClassName))
               : u"%1.%2()"_s.arg(getText(Argument::ClassName), getText(Argument::Method));
}

FindingText FindingFormatter::formatCallFinding() const
{
    const auto appendLocation = [this](const QString &sentence) {
        const QString location = getText(Argument::SourceLocation);
        return location.isEmpty() ? sentence : sentence + u' ' + tr("See %1.").arg(location);
    };
    const auto formatIgnoredEnergy = [this]() -> FindingText {
        const QString sentence =
            tr("%1.energy() does not return the constructor's argument: after new %1(%2) it returns %3.")
                .arg(getText(Argument::ClassName), formatExactDecimal(getReal(Argument::Expected)),
                     formatExactDecimal(getReal(Argument::Actual)));
        if (getText(Argument::Field).isEmpty())
            return {sentence,
                    {tr("Does your constructor store its argument in the field energy?")}};
        return {
            sentence + u' '
                + tr("The argument goes into your own field \"%1\", which the simulator never reads.")
                      .arg(getText(Argument::Field)),
            {tr("Creature has a field energy already. Does your class declare another one?")}};
    };
    switch (m_id) {
    case FindingId::DefaultEnergyWrong:
        return {tr("new %1() has the energy %2, and should have %3.")
                    .arg(getText(Argument::ActualClassName),
                         formatExactDecimal(getReal(Argument::Actual)),
                         formatExactDecimal(getReal(Argument::Expected))),
                {tr("Does your constructor without arguments call the other one?")}};
    case FindingId::ConstructorEnergyIgnored:
        return formatIgnoredEnergy();
    case FindingId::MethodThrows:
        return {
            appendLocation(
                tr("%1 throws an exception: %2.").arg(formatMethod(), getText(Argument::Message))),
            {tr("Call the method yourself with these values, and see which statement throws.")}};
    case FindingId::MethodReturnsNull:
        return {appendLocation(tr("%1 returns null.").arg(formatMethod())),
                {tr("Does every path through the method return a new object?")}};
    case FindingId::MethodReturnsWrongClass:
        return {appendLocation(tr("%1 returns a %2, and should return a %3.")
                                   .arg(formatMethod(), getText(Argument::ActualClassName),
                                        getText(Argument::ClassName))),
                {tr("Which constructor does your replicate method call?")}};
    case FindingId::MethodTimeout:
        return {appendLocation(tr("%1 does not return.").arg(formatMethod())),
                {tr("Look for a loop that never ends.")}};
    case FindingId::MethodExits:
        return {
            appendLocation(tr("%1 ends the whole program with System.exit.").arg(formatMethod()))};
    case FindingId::ClassUnusable:
        return {appendLocation(
            tr("%1 cannot be constructed. It must extend Creature, must not be abstract, and needs a constructor that takes the energy.")
                .arg(getText(Argument::ClassName)))};
    default:
        return {};
    }
}

FindingText FindingFormatter::formatProgramFinding() const
{
    const QString className = getText(Argument::ClassName);
    const QString files = getTexts(Argument::Files).join(u", "_s);
    switch (m_id) {
    case FindingId::TraceEmpty:
        return {tr("There is no tic in this file.")};
    case FindingId::TraceException:
        return {tr("Your program threw an exception: %1").arg(getText(Argument::Message))};
    case FindingId::TextAmongTics:
        return {tr("A line among the tics could not be read, and so was not checked: \"%1\"")
                    .arg(getText(Argument::Message))};
    case FindingId::NoCheckableTic:
        return {tr("There is no tic here of a creature that could be judged.")};
    case FindingId::SpeciesAbsent:
        return {
            tr("No %1 acts in this trace, so that class was not checked at all.").arg(className)};
    case FindingId::TooFewTics:
        return {
            tr("The trace has too few tics of a %1 for that class to be checked.").arg(className)};
    case FindingId::NoCheckableCreature:
        return {tr("No creature could be checked.")};
    case FindingId::CreatureMissing:
        return {tr("creatures/%1.java is missing, so no %1 was checked.").arg(className)};
    case FindingId::ClassMisnamed:
        return {tr("The class in %1 is named %2. Rename it to %3, in the file %3.java.")
                    .arg(files, getText(Argument::ActualClassName), className)};
    case FindingId::ClassSharesFile:
        return {
            tr("Move the class %2 from %1 to a file of its own, %2.java.").arg(files, className)};
    case FindingId::FileMisnamed:
        return {tr("Rename %1 to %2.java: Java finds a class only by that exact name.")
                    .arg(files, className)};
    case FindingId::PackageWrong:
        return {
            tr("The creatures belong in creatures/, and begin with \"package creatures;\". Move or correct these: %1.")
                .arg(files)};
    case FindingId::CreatureCompileError:
        return {tr("Your %1 does not compile, so it was not checked.").arg(className)};
    case FindingId::CompilerFailed:
        return {tr("The Java compiler failed without naming an error in your files.")};
    case FindingId::SimulatorIncompatible:
        return {tr(
            "huglife/ differs from the lab's simulator, so Meadow cannot call your creatures. Restore the original Creature, Occupant, Action and Direction.")};
    case FindingId::SimulatorCompileError:
        return {tr(
            "huglife/ differs from the lab's simulator, and does not compile. Restore its original files.")};
    case FindingId::HarnessTimeout:
        return {tr(
            "The calls to your creatures did not end within the time limit, although none was stuck. Remove any delay from them, or raise the timeout.")};
    case FindingId::HarnessAborted:
        return {tr("Meadow's test harness ended before it had called all the methods.")};
    case FindingId::CompileError:
        return {tr("Your program does not compile.")};
    case FindingId::LibraryMissing:
        return {
            tr("The program needs %1, which is in no library that Meadow was given. Name the library's jar file in the class path (--class-path).")
                .arg(getText(Argument::Library))};
    case FindingId::StaleClassFile:
        return {
            tr("The command would run %1, which is left from an earlier build and has no source here.")
                .arg(files)};
    case FindingId::StarterFileChanged:
        return {tr(
            "Your program compiles only with your own Living.java. The handout says that this file may not be changed, and that it is replaced by the original.")};
    case FindingId::PackageMismatch:
        return {tr(
            "Java cannot load one of your classes, because its \"package\" line, or the lack of one, does not fit its folder.")};
    case FindingId::ProgramException:
        return {tr("Your program crashed with an exception.")};
    case FindingId::TranscriptException:
        return {tr("Your program crashed: %1").arg(getText(Argument::Message)),
                {tr("The first line of the stack trace that names a file of yours says where.")}};
    case FindingId::OutputOnStderr:
        return {tr(
            "Your program prints to the standard error, and should print to the standard output.")};
    case FindingId::PrivateRunFailure:
        return {tr("Your program fails on one of the runs.")};
    case FindingId::PrivateRunMismatch:
        return {tr("Some of your output is wrong.")};
    case FindingId::ProgramNotStarted:
    case FindingId::MainClassMissing:
    case FindingId::ProgramCrashed:
    case FindingId::ExitStatus:
    case FindingId::Timeout:
    case FindingId::WaitedForInput:
    case FindingId::OutputLimit:
    case FindingId::TooSlow:
    case FindingId::MemoryLimit:
    case FindingId::ProcessLimit:
    case FindingId::FileLimit:
    case FindingId::OutputUnreadable:
    case FindingId::OutputMissing:
        return {getText(Argument::Message)};
    default:
        return {};
    }
}

} // namespace meadow
