package sharkfuzz;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;

/**
 * Runs case after case in one JVM. run/protocol.rs describes the protocol.
 *
 * <p>Nothing in this package uses a lambda or joins strings with +, since the first use of either
 * adds tens of milliseconds to the start.
 */
public final class Server implements Thread.UncaughtExceptionHandler {
    static final int RESTART = 1, DECLINED = 2, NEVER = 4, STOPPED = 8;
    /** Beyond so many bytes of output, a batch ends. */
    private static final int MOST_OUTPUT = 256 << 10;
    /** The first run also loads the parts of the library that the program uses. */
    private static final long FIRST_RUN_NANOSECONDS = 200_000_000;
    /** A shorter run cannot have touched much memory. */
    private static final long LONG_RUN_NANOSECONDS = 5_000_000;

    private static final File STATUS = new File(System.getenv().getOrDefault("SHARKFUZZ_STATUS", ""));

    private final RandomAccessFile exchange = new RandomAccessFile(Streams.EXCHANGE, "rw");
    private final Locale locale = Locale.getDefault();
    private final Survey survey;
    private final Timekeeper timekeeper;
    private final long memoryLimit;
    /** Null if it must not be run here. */
    private Program program;

    private long runs;

    private Server(String[] arguments) throws IOException {
        survey = new Survey(new File(arguments[0]));
        memoryLimit = Long.parseLong(arguments[2]);
        try {
            program = survey.isHarmless ? new Program(survey, arguments[1].replace('.', '/')) : null;
        } catch (ReflectiveOperationException | UnsupportedOperationException | LinkageError refusal) {
            program = null;
        }
        Hooks.mainThread = Thread.currentThread();
        Thread.setDefaultUncaughtExceptionHandler(this);
        timekeeper = new Timekeeper(survey.usesThreads);
        timekeeper.start();
    }

    /** The arguments are the program's folder of classes, its main class, and its bytes of memory. */
    public static void main(String[] arguments) throws Exception {
        try (FileInputStream requests = new FileInputStream(Streams.REQUESTS);
                FileOutputStream replies = new FileOutputStream(Streams.REPLIES)) {
            Server server = new Server(arguments);
            ByteBuffer length = buffer(4);
            for (replies.write('.'); requests.read(length.array()) > 0; replies.write('.')) {
                server.runBatch(buffer(length.getInt(0)));
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private void runBatch(ByteBuffer batch) throws IOException, ReflectiveOperationException {
        exchange.seek(0);
        exchange.readFully(batch.array());
        if (program == null) {
            exchange.write(buffer(24).putInt(12, DECLINED | NEVER).array());
            return;
        }
        int count = batch.getInt();
        long cutoff = 1000 * Math.max(1, Integer.toUnsignedLong(batch.getInt()));
        long deadline = System.nanoTime() + 1000L * batch.getInt();
        int room = MOST_OUTPUT;
        for (int index = 0; index < count && room >= 0 && (index == 0 || System.nanoTime() < deadline); index++) {
            int wordsLength = batch.getInt(), inputLength = batch.getInt(), at = batch.position();
            String[] words = new String(batch.array(), at, wordsLength, StandardCharsets.UTF_8).split("\0", -1);
            ByteArrayInputStream input = new ByteArrayInputStream(batch.array(), at + wordsLength, inputLength);
            batch.position(at + wordsLength + inputLength);
            Streams streams = survey.usesFiles ? new Streams() : new Streams(index == 0 ? null : input, room);
            int flags = runCase(Arrays.copyOf(words, words.length - 1), streams, cutoff);
            room = flags == 0 ? streams.room : -1;
        }
    }

    /** Gives the flags of its result. */
    private int runCase(String[] arguments, Streams streams, long cutoff)
            throws IOException, ReflectiveOperationException {
        Hooks.begin();
        timekeeper.begin(runs++ == 0 ? cutoff + FIRST_RUN_NANOSECONDS : cutoff);
        int code = 0;
        try {
            program.run(arguments);
        } catch (Throwable thrown) {
            uncaughtException(Thread.currentThread(), thrown);
            code = 1;
        }
        boolean isAlone = !survey.usesThreads || awaitThreads();
        long nanoseconds = timekeeper.end();
        Hooks.end(code, 0);
        int flags = Hooks.flags | (isAlone && FileDescriptor.err.valid() ? 0 : RESTART);
        if (nanoseconds > LONG_RUN_NANOSECONDS) {
            // A judge's JVM collects later than this one, so garbage alone can break its limit.
            flags |= timekeeper.allocated() > memoryLimit / 2 ? DECLINED : 0;
            flags |= peakMemory() > memoryLimit ? DECLINED | RESTART : 0;
        }
        streams.close();
        byte[] out = streams.out.held.toByteArray(), err = streams.err.held.toByteArray();
        ByteBuffer result = buffer(24 + out.length + err.length);
        result.putInt(Hooks.code << 8).putInt((int) (nanoseconds / 1000)).putInt(0).putInt(flags);
        exchange.write(result.putInt(out.length).putInt(err.length).put(out).put(err).array());
        program.reset();
        Locale.setDefault(locale);
        if (survey.usesFiles && runs % 256 == 0) {
            // This closes the files that runs have left open.
            System.gc();
        }
        return flags;
    }

    /** Reports it as the JVM would, without our own frames. */
    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        if (Hooks.isOver) {
            return;
        }
        // The first can damage the library. Code that is compiled and often throws leaves out the trace.
        if (thrown instanceof VirtualMachineError || thrown.getStackTrace().length == 0) {
            Hooks.end(0, DECLINED | RESTART);
            return;
        }
        int most = 20;
        for (Throwable each = thrown; each != null && most-- > 0; each = each.getCause()) {
            StackTraceElement[] frames = each.getStackTrace();
            int length = frames.length;
            while (length > 0 && isOurs(frames[length - 1].getClassName())) {
                length--;
            }
            each.setStackTrace(Arrays.copyOf(frames, length));
        }
        System.err.append("Exception in thread \"").append(thread.getName()).append("\" ");
        thrown.printStackTrace();
    }

    private static boolean isOurs(String name) {
        return name.startsWith("sharkfuzz.") || name.contains(".reflect.");
    }

    /** Waits as the JVM would. Gives whether all the program's threads have ended. */
    private static boolean awaitThreads() {
        Thread[] two = new Thread[2];
        for (int triesOnceOver = 3; Thread.enumerate(two) > 1; triesOnceOver -= Hooks.isOver ? 1 : 0) {
            if (triesOnceOver == 0) {
                return false;
            }
            try {
                two[two[0] == Thread.currentThread() ? 1 : 0].join(20);
            } catch (InterruptedException ended) {
                continue;
            }
        }
        return true;
    }

    /** It is 0 on a system that does not tell. The watch measures a long run too. */
    private static long peakMemory() throws IOException {
        if (!STATUS.isFile()) {
            return 0;
        }
        try (BufferedReader status = new BufferedReader(new FileReader(STATUS))) {
            for (String line = status.readLine(); line != null; line = status.readLine()) {
                if (line.startsWith("VmHWM:")) {
                    return Long.parseLong(line.substring(6, line.length() - 2).trim()) << 10;
                }
            }
            return 0;
        }
    }

    static ByteBuffer buffer(int length) {
        return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
    }
}
