package huglife;

import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;

/** Guards each call into a student's code, and writes the records of the report. */
final class MeadowReport {
    private static final long POLL_INTERVAL_MILLIS = 50;
    /** A call counts as hung after this many polls, if it is blocked or has used MIN_HANG_CPU_NANOS. */
    private static final int HANG_POLL_COUNT = 20;
    private static final long MIN_HANG_CPU_NANOS = 500000000;
    private static final int MAX_FIELD_LENGTH = 300;

    private final PrintStream out;
    private final Thread callerThread = Thread.currentThread();
    private final StringBuilder records = new StringBuilder();
    private final Set<String> skippedMethods = new HashSet<>();
    private final Set<String> reportedFailures = new HashSet<>();
    /** Odd during a call. Its release store publishes the fields below to the watchdog. */
    private final AtomicInteger callSequence = new AtomicInteger();
    private MeadowCreatureClass calledClass;
    private String calledMethod;
    private double inputEnergy = 1;
    private String inputArrangement;

    MeadowReport(PrintStream out) {
        this.out = out;
    }

    /** The arrangement is null for a call that does not depend on neighbors. */
    void setInputs(double energy, String arrangement) {
        inputEnergy = energy;
        inputArrangement = arrangement;
    }

    void skipMethod(String classId, String method) {
        skippedMethods.add(classId + "." + method);
    }

    /** Returns false if the method is skipped. Otherwise endCall() must follow. */
    boolean beginCall(MeadowCreatureClass subject, String method) {
        if (!skippedMethods.isEmpty() && skippedMethods.contains(subject.getId() + "." + method)) {
            return false;
        }
        calledClass = subject;
        calledMethod = method;
        callSequence.lazySet(callSequence.get() + 1);
        return true;
    }

    void endCall() {
        callSequence.lazySet(callSequence.get() + 1);
    }

    /** Returns null if the method is skipped, or throws; an exception is reported. */
    <T> T callMethod(MeadowCreatureClass subject, String method, Callable<T> call) {
        if (!beginCall(subject, method)) {
            return null;
        }
        try {
            return call.call();
        } catch (Throwable exception) {
            addException(subject, method, exception);
            return null;
        } finally {
            endCall();
        }
    }

    void addRecord(MeadowCreatureClass subject, Object... fields) {
        appendRecord(records, subject, fields);
    }

    void addException(MeadowCreatureClass subject, String method, Throwable exception) {
        boolean isWrapper = exception instanceof ReflectiveOperationException
                || exception instanceof ExceptionInInitializerError;
        Throwable cause = isWrapper && exception.getCause() != null ? exception.getCause() : exception;
        addFailure(subject, method, "exception", cause.toString(), findLocation(cause.getStackTrace()));
    }

    /** A failure is recorded once for each input. */
    void addFailure(MeadowCreatureClass subject, String method, String type, String detail, String location) {
        if (reportedFailures.add(subject.getId() + method + type + inputEnergy + inputArrangement)) {
            addRecord(subject, "failure", inputEnergy, inputArrangement == null ? "-" : inputArrangement,
                    method, type, detail, location);
        }
    }

    /** Prints the report and halts the JVM, even if student code has started threads. */
    void finishReport() {
        printAndHalt(records.append("end\n"));
    }

    /** If a call hangs or calls System.exit, halts the JVM with a report of only that failure. */
    void startWatchdog() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> abortCall("exit")));
        Thread watchdog = new Thread(() -> {
            try {
                waitForHang();
                abortCall("stuck");
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
            }
        });
        watchdog.setDaemon(true);
        watchdog.start();
    }

    private void waitForHang() throws InterruptedException {
        int sequence = 0;
        int pollCount = 0;
        long cpuNanos = 0;
        while (true) {
            Thread.sleep(POLL_INTERVAL_MILLIS);
            int currentSequence = callSequence.get();
            pollCount = currentSequence == sequence && currentSequence % 2 != 0 ? pollCount + 1 : 0;
            sequence = currentSequence;
            if (pollCount == HANG_POLL_COUNT / 2) {
                cpuNanos = readCallerCpuNanos();
            }
            // A runnable thread can be starved under load, so its CPU time is measured.
            if (pollCount >= HANG_POLL_COUNT && (callerThread.getState() != Thread.State.RUNNABLE
                    || readCallerCpuNanos() - cpuNanos > MIN_HANG_CPU_NANOS)) {
                return;
            }
        }
    }

    private long readCallerCpuNanos() {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(callerThread.getId());
    }

    private void abortCall(String type) {
        if (callSequence.get() % 2 != 0) {
            StringBuilder record = new StringBuilder();
            appendRecord(record, calledClass, "failure", inputEnergy,
                    inputArrangement == null ? "-" : inputArrangement,
                    calledMethod, type, "", findLocation(callerThread.getStackTrace()));
            printAndHalt(record);
        }
    }

    private synchronized void printAndHalt(CharSequence text) {
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
        out.write(bytes, 0, bytes.length);
        out.flush();
        Runtime.getRuntime().halt(0);
    }

    private static void appendRecord(StringBuilder text, MeadowCreatureClass subject, Object... fields) {
        text.append(subject.getId());
        for (Object field : fields) {
            String value = String.valueOf(field);
            value = value.substring(0, Math.min(value.length(), MAX_FIELD_LENGTH));
            text.append('\t').append(value.replace('\t', ' ').replace('\n', ' ').replace('\r', ' '));
        }
        text.append('\n');
    }

    /** Returns the innermost frame outside the JDK, the simulator and this harness, as "File.java:12". */
    private static String findLocation(StackTraceElement[] stack) {
        String libraryPattern = "(java|javax|jdk|sun|edu)\\..*|(.*\\.)?"
                + "(Meadow\\w+|Action|Creature|Occupant|HugLifeUtils)(\\$.*)?";
        for (StackTraceElement frame : stack) {
            if (!frame.getClassName().matches(libraryPattern)) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }
}
