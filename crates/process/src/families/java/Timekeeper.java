package sharkfuzz;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.locks.LockSupport;

/** Measures runs, and stops one at its cutoff. That saves the JVM from being killed for it. */
final class Timekeeper extends Thread {
    private static final long LEAST_TICK = 500_000, MOST_TICK = 50_000_000;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final long server = idOf(Thread.currentThread());

    private final boolean usesThreads;
    /** In nanoseconds, as are all times here. It is 0 between runs. */
    private long cutoff;

    private long wallAtStart, cpuAtStart, allocatedAtStart;
    private volatile long tick = Long.MAX_VALUE;

    Timekeeper(boolean usesThreads) {
        // Outside the group in which the program's threads are looked for.
        super(Thread.currentThread().getThreadGroup().getParent(), "timekeeper");
        this.usesThreads = usesThreads;
        setDaemon(true);
    }

    synchronized void begin(long newCutoff) {
        cutoff = newCutoff;
        wallAtStart = System.nanoTime();
        cpuAtStart = threads.getCurrentThreadCpuTime();
        allocatedAtStart = threads.getThreadAllocatedBytes(server);
        if (tick > tickFor(cutoff)) {
            tick = tickFor(cutoff);
            LockSupport.unpark(this);
        }
    }

    /** The run's time. That of a thread which has ended is lost, so the clock stands in for it. */
    synchronized long end() {
        cutoff = 0;
        return usesThreads ? System.nanoTime() - wallAtStart : threads.getCurrentThreadCpuTime() - cpuAtStart;
    }

    /** The bytes that the main thread has allocated in this run. */
    long allocated() {
        return threads.getThreadAllocatedBytes(server) - allocatedAtStart;
    }

    @Override
    public void run() {
        for (long lastSeen = 0; ; LockSupport.parkNanos(Math.min(tick, 20 * MOST_TICK))) {
            synchronized (this) {
                if (cutoff > 0 && System.nanoTime() - wallAtStart > cutoff && cpuOfLiveThreads() > cutoff) {
                    Hooks.end(0, Server.STOPPED);
                }
                if (cutoff > 0 || lastSeen == wallAtStart) {
                    tick = cutoff > 0 ? tickFor(cutoff) : Long.MAX_VALUE;
                }
                lastSeen = wallAtStart;
            }
        }
    }

    private long cpuOfLiveThreads() {
        Thread[] live = new Thread[Hooks.mainThread.getThreadGroup().activeCount()];
        long total = -cpuAtStart;
        for (int left = Hooks.mainThread.getThreadGroup().enumerate(live); left > 0; left--) {
            total += Math.max(0, threads.getThreadCpuTime(idOf(live[left - 1])));
        }
        return total;
    }

    private static long tickFor(long cutoff) {
        return Math.max(LEAST_TICK, Math.min(cutoff / 4, MOST_TICK));
    }

    @SuppressWarnings("deprecation") // Its successor needs JDK 19.
    private static long idOf(Thread thread) {
        return thread.getId();
    }
}
