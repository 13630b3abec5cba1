package huglife;

import java.awt.Color;
import java.util.HashMap;
import java.util.Map;

/**
 * Creates the neighbor maps for chooseAction. Neighbors are instances of the lab's and the student's
 * classes where possible, since student code may test a neighbor's class instead of its name.
 */
final class MeadowNeighbors {
    private static final Direction[] DIRECTIONS = {
        Direction.TOP, Direction.BOTTOM, Direction.LEFT, Direction.RIGHT
    };
    /** By direction. They differ, so that choosing prey by energy appears as a direction bias. */
    private static final double[] ENERGIES = {0.75, 1.5, 1, 0.25};

    private final Map<String, MeadowCreatureClass> classesByName = new HashMap<>();
    private final Map<String, Occupant[]> occupantsByName = new HashMap<>();
    private final Map<String, Map<Direction, Occupant>> arrangements = new HashMap<>();

    /** If creatureClass is null, creatures with this name are instances of MeadowStandIn. */
    void addType(String name, MeadowCreatureClass creatureClass) {
        classesByName.put(name, creatureClass);
        Occupant[] occupants = new Occupant[DIRECTIONS.length];
        for (int index = 0; index < DIRECTIONS.length; index++) {
            boolean isCreature = !name.equals("empty") && !name.equals("impassible");
            occupants[index] = isCreature ? createCreature(name, ENERGIES[index]) : createNonCreature(name);
        }
        occupantsByName.put(name, occupants);
    }

    /** The arrangement is four comma-separated names, in the order of DIRECTIONS. */
    Map<Direction, Occupant> getArrangement(String arrangement) {
        return arrangements.computeIfAbsent(arrangement, key -> {
            String[] names = key.split(",");
            Map<Direction, Occupant> neighborMap = new HashMap<>();
            for (int index = 0; index < DIRECTIONS.length; index++) {
                neighborMap.put(DIRECTIONS[index], occupantsByName.get(names[index])[index]);
            }
            return neighborMap;
        });
    }

    Creature createPrey(String arrangement, String direction, double energy) {
        int index = 0;
        while (!DIRECTIONS[index].name().equals(direction)) {
            index++;
        }
        return createCreature(arrangement.split(",")[index], energy);
    }

    private Creature createCreature(String name, double energy) {
        MeadowCreatureClass creatureClass = classesByName.get(name);
        Creature creature = creatureClass == null ? null : creatureClass.createInstance(energy);
        // The lab's names are string literals, so the name is interned for comparisons with ==.
        return creature == null ? new MeadowStandIn(name.intern(), energy) : creature;
    }

    private static Occupant createNonCreature(String name) {
        String className = Occupant.class.getName()
                .replace("Occupant", name.equals("empty") ? "Empty" : "Impassible");
        try {
            return (Occupant) Class.forName(className).getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException exception) {
            return new Occupant(name.intern()) {
                public Color color() {
                    return Color.WHITE;
                }
            };
        }
    }
}
