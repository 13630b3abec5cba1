package huglife;

import java.awt.Color;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Executes a plan of method calls on a student's creatures, and reports the results. It contains no
 * rules and validates nothing. model/checking/probe_plan.h specifies the plan format, and
 * model/formats/probe_reader.h the report format.
 */
public final class MeadowProbe {
    private static final double ENERGY_TOLERANCE = 1e-6;

    private final MeadowReport report;
    private final MeadowNeighbors neighbors = new MeadowNeighbors();
    private final Map<String, MeadowCreatureClass> classes = new HashMap<>();
    private final List<String[]> choiceCommands = new ArrayList<>();
    private MeadowCreatureClass subject;
    private Creature actor;

    private MeadowProbe(MeadowReport report) {
        this.report = report;
    }

    /** The only argument is the path of the plan. */
    public static void main(String[] args) throws IOException {
        MeadowReport report = new MeadowReport(System.out);
        PrintStream standardError = System.err;
        silenceStandardStreams();
        report.startWatchdog();
        try {
            MeadowProbe probe = new MeadowProbe(report);
            for (String line : Files.readAllLines(Paths.get(args[0]), StandardCharsets.UTF_8)) {
                probe.executeCommand(line.split("\t"));
            }
            report.finishReport();
        } catch (IOException | RuntimeException | Error exception) {
            exception.printStackTrace(standardError);
            Runtime.getRuntime().halt(1);
        }
    }

    private static void silenceStandardStreams() {
        PrintStream nullStream = new PrintStream(new OutputStream() {
            @Override
            public void write(int value) { }

            @Override
            public void write(byte[] bytes, int offset, int length) { }
        });
        System.setOut(nullStream);
        System.setErr(nullStream);
        System.setIn(new ByteArrayInputStream(new byte[0]));
    }

    private void executeCommand(String[] fields) {
        switch (fields[0]) {
            case "class":
                classes.put(fields[1], new MeadowCreatureClass(fields[1], fields[2], fields[3], report));
                break;
            case "neighbor":
                neighbors.addType(fields[1], classes.get(fields[2]));
                break;
            case "skip":
                report.skipMethod(fields[1], fields[2]);
                break;
            case "creature":
                subject = classes.get(fields[1]);
                actor = null;
                break;
            case "default":
                subject.reportDefaultEnergy();
                break;
            case "new":
                reportConstruction(Double.parseDouble(fields[1]));
                break;
            case "call":
                runCallback(fields);
                break;
            case "choose":
                choiceCommands.add(fields);
                break;
            case "sample":
                new MeadowChoiceSampler(subject, neighbors, report)
                        .sampleChoices(choiceCommands, Long.parseLong(fields[1]));
                choiceCommands.clear();
                break;
            default:
                throw new IllegalArgumentException("Unknown command: " + fields[0]);
        }
    }

    private void reportConstruction(double energy) {
        report.setInputs(energy, null);
        Creature creature = subject.createInstance(energy);
        if (creature != null) {
            reportNewCreature(creature, energy > 0 && subject.takesEnergy());
        }
    }

    /** The color may be cached, so readsColor is true only if the creature's own code set its energy. */
    private void reportNewCreature(Creature creature, boolean readsColor) {
        String name = report.callMethod(subject, "name", () -> String.valueOf(creature.name()));
        Double energy = subject.tryReadEnergy(creature);
        if (name != null && energy != null) {
            report.addRecord(subject, "new", energy, name, readsColor ? readColor(creature) : "?");
        }
    }

    /** Returns "r,g,b"; "?" if color() fails or is skipped, and "-" if it returns null. */
    private String readColor(Creature creature) {
        String text = report.callMethod(subject, "color", () -> {
            Color color = creature.color();
            return color == null ? "-" : color.getRed() + "," + color.getGreen() + "," + color.getBlue();
        });
        return text == null ? "?" : text;
    }

    /** The previous actor is reused if it has the planned energy, so that its state accumulates. */
    private void runCallback(String[] fields) {
        double plannedEnergy = Double.parseDouble(fields[1]);
        String arrangement = fields[2];
        String method = fields[3];
        report.setInputs(plannedEnergy, arrangement);
        Creature prey = method.equals("attack")
                ? neighbors.createPrey(arrangement, fields[4], Double.parseDouble(fields[5])) : null;
        Double energyBefore = actor == null ? null : subject.tryReadEnergy(actor);
        if (energyBefore == null || !(Math.abs(energyBefore - plannedEnergy) < ENERGY_TOLERANCE)) {
            actor = subject.createInstance(plannedEnergy);
            energyBefore = actor == null ? null : subject.tryReadEnergy(actor);
        }
        Creature[] child = {null};
        Boolean hasReturned = energyBefore == null ? null : report.callMethod(subject, method, () -> {
            child[0] = invokeCallback(method, prey);
            return true;
        });
        Double energyAfter = hasReturned == null ? null : subject.tryReadEnergy(actor);
        if (energyAfter == null) {
            actor = null;
            return;
        }
        String childOrPrey = prey == null ? "-" : fields[5];
        if (method.equals("replicate")) {
            childOrPrey = describeChild(child[0]);
        }
        if (childOrPrey != null) {
            report.addRecord(subject, "call", energyBefore, arrangement, method, fields[4], energyAfter,
                    childOrPrey, readColor(actor));
        }
    }

    private Creature invokeCallback(String method, Creature prey) {
        if (method.equals("replicate")) {
            return actor.replicate();
        } else if (method.equals("attack")) {
            actor.attack(prey);
        } else if (method.equals("move")) {
            actor.move();
        } else {
            actor.stay();
        }
        return null;
    }

    /** Returns the child's energy; "SAME" if it is the actor; null if a failure was reported. */
    private String describeChild(Creature child) {
        if (child == actor) {
            return "SAME";
        }
        if (child == null) {
            report.addFailure(subject, "replicate", "null", "", "");
            return null;
        }
        if (!subject.isInstance(child)) {
            report.addFailure(subject, "replicate", "class", child.getClass().getSimpleName(), "");
            return null;
        }
        reportNewCreature(child, true);
        Double energy = subject.tryReadEnergy(child);
        return energy == null ? null : energy.toString();
    }
}
