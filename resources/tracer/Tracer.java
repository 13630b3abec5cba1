package huglife;

import java.awt.Color;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.reflect.InvocationTargetException;
import java.util.HashSet;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

/**
 * Runs HugLife without drawing it, and writes a line for each tic, for Meadow to check.
 *
 * <p>Usage: {@code java huglife.Tracer [WORLD [CYCLES [ROUNDS [OUTPUT]]]]}
 *
 * <p>The world is played several times over, since rare rules and fair chances need many tics.
 */
public final class Tracer extends Grid {
    private static final int SIZE = 15;
    private static final Direction[] SIDES = {
        Direction.TOP, Direction.BOTTOM, Direction.LEFT, Direction.RIGHT
    };
    private static final int[] STEP_X = {0, 0, -1, 1};
    private static final int[] STEP_Y = {1, -1, 0, 0};
    /** For the later rounds, since chance alone seldom brings a creature near its limits. */
    private static final double[] ENERGIES = {1, 0.1, 2, 0.02, 1.05, 0.005, 1.9, 0.95};
    private static final Set<String> MISSING = new HashSet<>();
    private static final long PATIENCE_MILLIS = 1500;

    private static volatile boolean progressed;

    private final PrintWriter out;
    private int cycle;
    private String lineStart;

    private Tracer(PrintWriter out) {
        super(SIZE);
        this.out = out;
    }

    /** Writes the trace, and ends with status 1 if a creature throws an exception. */
    public static void main(String[] args) throws IOException {
        String world = args.length > 0 ? args[0] : "crowded";
        int cycles = args.length > 1 ? Integer.parseInt(args[1]) : 40;
        int rounds = args.length > 2 ? Integer.parseInt(args[2]) : 8;
        String output = args.length > 3 ? args[3] : "huglife.trace";
        File file = new File(world).isFile() ? new File(world) : new File("huglife", world + ".world");

        Thread player = Thread.currentThread();
        Thread watcher = new Thread(() -> watch(player, output.equals("-")));
        watcher.setDaemon(true);
        watcher.start();

        boolean complete = true;
        try (PrintWriter out = open(output)) {
            out.println("# cycle class name x y top bottom left right before action dir"
                    + " afterChoose after childOrPrey rgb");
            try {
                for (int round = 0; round < rounds; round++) {
                    Tracer grid = new Tracer(out);
                    grid.populate(file, round);
                    grid.play(round * cycles, cycles);
                }
            } catch (ReflectiveOperationException | RuntimeException | StackOverflowError thrown) {
                report(thrown instanceof InvocationTargetException ? thrown.getCause() : thrown, out);
                complete = false;
            }
        }
        if (!output.equals("-")) {
            System.out.println("The trace is in " + output + ".");
        }
        System.exit(complete ? 0 : 1);
    }

    /** "-" is the standard output. What the creatures print then goes to the standard error. */
    private static PrintWriter open(String output) throws IOException {
        if (!output.equals("-")) {
            return new PrintWriter(output, "UTF-8");
        }
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, "UTF-8"), true);
        System.setOut(System.err);
        return out;
    }

    /** Names the innermost line of a creature's own code, if there is one. */
    private static String placeIn(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if (frame.getClassName().startsWith("creatures.")) {
                return " at " + frame.getClassName() + "." + frame.getMethodName()
                        + "(" + frame.getFileName() + ":" + frame.getLineNumber() + ")";
            }
        }
        return "";
    }

    private static void report(Throwable thrown, PrintWriter out) {
        out.println("! " + (thrown + placeIn(thrown.getStackTrace())).replaceAll("\\s+", " "));
        thrown.printStackTrace();
    }

    /** Says once where a creature is stuck. It ends nothing, since that may be a breakpoint. */
    private static void watch(Thread player, boolean isPiped) {
        String where = "";
        while (where.isEmpty()) {
            progressed = false;
            try {
                Thread.sleep(PATIENCE_MILLIS);
            } catch (InterruptedException stop) {
                return;
            }
            where = progressed ? "" : placeIn(player.getStackTrace());
        }
        PrintStream errors = System.err;
        if (isPiped) {
            // Meadow shows only the last lines, so a loop that prints must not bury this one.
            PrintStream nowhere = new PrintStream(new OutputStream() {
                @Override
                public void write(int unused) { }
            });
            System.setOut(nowhere);
            System.setErr(nowhere);
        }
        errors.println("A tic is stuck" + where + ". Look for a loop that never ends.");
    }

    private void populate(File world, int round) throws IOException, ReflectiveOperationException {
        int count = 0;
        try (Scanner in = new Scanner(world, "UTF-8")) {
            while (in.hasNext()) {
                String name = in.next();
                int x = in.nextInt();
                int y = in.nextInt();
                double energy = round == 0 ? 1 : ENERGIES[(round + count++) % ENERGIES.length];
                Creature creature = round == 0 && name.equals("plip") ? makePlainPlip() : make(name, energy);
                if (creature != null) {
                    createCreature(x, y, creature);
                }
            }
        }
    }

    /** The lab begins with {@code new Plip()}, so that constructor has to be right too. */
    private Creature makePlainPlip() throws ReflectiveOperationException {
        try {
            Creature plip = (Creature) Class.forName("creatures.Plip").getConstructor().newInstance();
            out.println("# new Plip() " + plip.energy());
            return plip;
        } catch (ClassNotFoundException | NoSuchMethodException none) {
            return make("plip", 1);
        }
    }

    /** By name, so that this compiles before the Clorus is written. Null for what is unknown. */
    private static Creature make(String name, double energy) throws ReflectiveOperationException {
        if (name.equals("samplecreature")) {
            return new SampleCreature();
        }
        Class<?> type;
        try {
            type = Class.forName("creatures." + Character.toUpperCase(name.charAt(0)) + name.substring(1));
        } catch (ClassNotFoundException unknown) {
            if (MISSING.add(name)) {
                System.out.println("No class was found for \"" + name + "\", so it is left out.");
            }
            return null;
        }
        try {
            return (Creature) type.getConstructor(double.class).newInstance(energy);
        } catch (NoSuchMethodException none) {
            return (Creature) type.getConstructor().newInstance();
        }
    }

    private void play(int earlierCycles, int cycles) {
        // The lab's queue begins with the marker that ends a cycle, so cycle 0 has no tics.
        for (cycle = earlierCycles; cycle <= earlierCycles + cycles; ) {
            if (tic()) {
                cycle++;
            }
            progressed = true;
        }
    }

    /** The grid keeps its squares to itself, but each square is the neighbour of another. */
    private Occupant at(int x, int y) {
        return neighbors(x, y - 1).get(Direction.TOP);
    }

    private static String word(String name) {
        return name == null || name.isEmpty() ? "(none)" : name.replaceAll("[\\s;]", "_");
    }

    @Override
    Action requestAction(int x, int y) {
        Creature actor = (Creature) at(x, y);
        Map<Direction, Occupant> around = neighbors(x, y);
        StringBuilder line = new StringBuilder();
        line.append(cycle).append(' ').append(word(actor.getClass().getSimpleName()));
        line.append(' ').append(word(actor.name())).append(' ').append(x).append(' ').append(y);
        for (Direction side : SIDES) {
            line.append(' ').append(word(around.get(side).name()));
        }
        lineStart = line.append(' ').append(actor.energy()).toString();
        return super.requestAction(x, y);
    }

    @Override
    void handleAction(int x, int y, Action action) {
        Creature actor = (Creature) at(x, y);
        double afterChoice = actor.energy();
        int targetX = action.x;
        int targetY = action.y;
        String direction = "-";
        for (int side = 0; side < SIDES.length; side++) {
            boolean located = action.x == x + STEP_X[side] && action.y == y + STEP_Y[side];
            if (action.dir == SIDES[side] || (action.dir == null && located)) {
                targetX = x + STEP_X[side];
                targetY = y + STEP_Y[side];
                direction = SIDES[side].toString();
            }
        }

        String other = "-";
        if (action.type == Action.ActionType.ATTACK && at(targetX, targetY) instanceof Creature) {
            other = String.valueOf(((Creature) at(targetX, targetY)).energy());
        }
        super.handleAction(x, y, action);
        if (action.type == Action.ActionType.REPLICATE) {
            Creature child = (Creature) at(targetX, targetY);
            other = child == actor ? "SAME" : String.valueOf(child.energy());
        }

        String rgb = "-";
        try {
            Color color = actor.color();
            if (color != null) {
                rgb = color.getRed() + "," + color.getGreen() + "," + color.getBlue();
            }
        } finally {
            // An energy that is out of bounds is the usual reason for a colour to throw.
            out.println(lineStart + " " + action.type + " " + direction + " " + afterChoice + " "
                    + actor.energy() + " " + other + " " + rgb);
        }
    }
}
