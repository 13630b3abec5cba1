package huglife;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Calls chooseAction repeatedly for each input, and counts the returned actions. */
final class MeadowChoiceSampler {
    private static final String METHOD = "chooseAction";
    private static final Action.ActionType[] ACTION_TYPES = Action.ActionType.values();
    private static final Direction[] DIRECTIONS = Direction.values();
    /** The last slot counts the actions that have no direction. */
    private static final int DIRECTION_SLOTS = DIRECTIONS.length + 1;
    /** Each round visits every input, so that the inputs are sampled evenly after a timeout. */
    private static final int ROUND_COUNT = 4;
    /** Reusing an actor exposes stale state. This limit bounds the state that it accumulates. */
    private static final int MAX_CALLS_PER_ACTOR = 1000;

    /** One energy and one neighbor arrangement, with its accumulated results. */
    private static final class Input {
        private String arrangement;
        private int plannedCallCount;
        private boolean hasFailed;
        private double energyBefore;
        private double energyAfter;
        private final int[] outcomeCounts = new int[ACTION_TYPES.length * DIRECTION_SLOTS];
    }

    private final MeadowCreatureClass subject;
    private final MeadowNeighbors neighbors;
    private final MeadowReport report;
    private Creature actor;
    private int actorCallCount;

    MeadowChoiceSampler(MeadowCreatureClass subject, MeadowNeighbors neighbors, MeadowReport report) {
        this.subject = subject;
        this.neighbors = neighbors;
        this.report = report;
    }

    /** Samples each input at least once; timeoutMillis limits only the repetitions. */
    void sampleChoices(List<String[]> commands, long timeoutMillis) {
        long deadline = System.nanoTime() + timeoutMillis * 1000000;
        Map<String, List<Input>> inputsByEnergy = new LinkedHashMap<>();
        for (String[] fields : commands) {
            Input input = new Input();
            input.arrangement = fields[2];
            input.plannedCallCount = Integer.parseInt(fields[3]);
            inputsByEnergy.computeIfAbsent(fields[1], energy -> new ArrayList<>()).add(input);
        }
        for (int round = 0; round <= ROUND_COUNT; round++) {
            if (!runRound(inputsByEnergy, round, deadline)) {
                report.addRecord(subject, "truncated");
                break;
            }
        }
        for (List<Input> inputs : inputsByEnergy.values()) {
            inputs.forEach(this::reportOutcomes);
        }
    }

    /** Returns false if the deadline has passed. */
    private boolean runRound(Map<String, List<Input>> inputsByEnergy, int round, long deadline) {
        for (Map.Entry<String, List<Input>> entry : inputsByEnergy.entrySet()) {
            double energy = Double.parseDouble(entry.getKey());
            List<Input> inputs = new ArrayList<>(entry.getValue());
            if (round > 0) {
                Collections.shuffle(inputs, new Random(round));
            }
            actor = null;
            for (Input input : inputs) {
                if (round > 0 && System.nanoTime() - deadline > 0) {
                    return false;
                }
                if (!input.hasFailed) {
                    int callCount = (input.plannedCallCount + ROUND_COUNT - 1) / ROUND_COUNT;
                    sampleInput(input, energy, round == 0 ? 1 : callCount, round == 0);
                }
            }
        }
        return true;
    }

    private void sampleInput(Input input, double energy, int callCount, boolean isFirstRound) {
        Map<Direction, Occupant> neighborMap = neighbors.getArrangement(input.arrangement);
        report.setInputs(energy, input.arrangement);
        for (int call = 0; call < callCount && !input.hasFailed; call++) {
            if (actor == null || actorCallCount++ >= MAX_CALLS_PER_ACTOR) {
                actor = subject.createInstance(energy);
                actorCallCount = 0;
            }
            input.hasFailed = actor == null || !report.beginCall(subject, METHOD)
                    || !recordChoice(input, neighborMap, isFirstRound);
        }
        if (input.hasFailed) {
            actor = null;
        }
    }

    /** Returns false if the call failed. */
    private boolean recordChoice(Input input, Map<Direction, Occupant> neighborMap, boolean isFirstRound) {
        try {
            double energyBefore = subject.readEnergy(actor);
            Action action = actor.chooseAction(new HashMap<>(neighborMap));
            double energyAfter = subject.readEnergy(actor);
            if (action == null || action.type == null) {
                report.addFailure(subject, METHOD, "null", "", "");
                return false;
            }
            int slot = action.dir == null ? DIRECTIONS.length : action.dir.ordinal();
            input.outcomeCounts[action.type.ordinal() * DIRECTION_SLOTS + slot]++;
            if (isFirstRound || energyAfter != energyBefore) {
                input.energyBefore = energyBefore;
                input.energyAfter = energyAfter;
            }
            if (energyAfter != energyBefore) {
                actor = null;
            }
            return true;
        } catch (Throwable exception) {
            report.addException(subject, METHOD, exception);
            return false;
        } finally {
            report.endCall();
        }
    }

    private void reportOutcomes(Input input) {
        for (int outcome = 0; outcome < input.outcomeCounts.length; outcome++) {
            int slot = outcome % DIRECTION_SLOTS;
            if (input.outcomeCounts[outcome] > 0) {
                report.addRecord(subject, "choose", input.energyBefore, input.arrangement,
                        ACTION_TYPES[outcome / DIRECTION_SLOTS],
                        slot < DIRECTIONS.length ? DIRECTIONS[slot] : "-",
                        input.energyAfter, input.outcomeCounts[outcome]);
            }
        }
    }
}
