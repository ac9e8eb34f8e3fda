package sharkfuzz;

import java.io.FileDescriptor;

/** What a rewritten program calls, and the state of its present run. */
public final class Hooks {
    /** These stand in for the fields of FileDescriptor. */
    public static FileDescriptor in, out, err;

    static Program program;
    /** For each class, by its number: whether this run has initialized it. */
    static boolean[] isInitialized;

    static Thread mainThread;
    /** Once it is set, nothing that the program prints counts. */
    static volatile boolean isOver;

    static int code;
    static int flags;

    private static final Stop STOP = new Stop();

    /** Unwinds a thread of a run that is over. The program cannot catch it, and skips `finally`. */
    public static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        private Stop() {
            super(null, null, false, false);
        }
    }

    private Hooks() {}

    /** Stands in for System.exit. */
    public static void exit(int status) {
        throw end(status & 0xff, 0);
    }

    /** Called on each turn of a loop. */
    public static void poll() {
        if (isOver) {
            throw STOP;
        }
    }

    /** Called wherever the JVM would make sure that a class is initialized. */
    public static void initialize(int number) {
        if (!isInitialized[number]) {
            program.initialize(number);
        }
    }

    static synchronized void begin() {
        code = flags = 0;
        isOver = false;
        Thread.interrupted();
    }

    /** Ends the run, unless it is over already. */
    static synchronized Stop end(int exitCode, int resultFlags) {
        if (!isOver) {
            code = exitCode;
            flags |= resultFlags;
            isOver = true;
            if (Thread.currentThread() != mainThread) {
                mainThread.interrupt();
            }
        }
        return STOP;
    }
}
