package huglife;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Instantiates a student's creature class with a given energy, and reads that energy by reflection. */
final class MeadowCreatureClass {
    private static final String CONSTRUCTOR = "constructor";
    /** Exactly representable as a float, and different from every constant in the rules. */
    private static final double MARKER_ENERGY = 0.6875;
    private static final double RELATIVE_TOLERANCE = 1e-6;

    private final String id;
    private final String creatureName;
    private final String className;
    private final MeadowReport report;
    private boolean isInspected;
    private Class<?> type;
    private Constructor<?> constructor;
    /** The field that holds the energy although energy() does not return it; usually null. */
    private Field hiddenField;
    private Creature lastReadCreature;
    private double lastReadEnergy;
    private boolean hasReportedMismatch;

    MeadowCreatureClass(String id, String creatureName, String className, MeadowReport report) {
        this.id = id;
        this.creatureName = creatureName;
        this.className = className;
        this.report = report;
    }

    String getId() {
        return id;
    }

    boolean isInstance(Creature creature) {
        return type.isInstance(creature);
    }

    /** Returns whether the constructor takes the energy as a floating-point number. */
    boolean takesEnergy() {
        return rankConstructor(constructor) <= 1;
    }

    /** Returns null, and reports the cause, if the class cannot be instantiated. */
    Creature createInstance(double energy) {
        if (!isInspected) {
            isInspected = true;
            report.callMethod(this, CONSTRUCTOR, this::inspectClass);
        }
        return constructor == null ? null : report.callMethod(this, CONSTRUCTOR, () -> {
            // The lab passes only positive energies, so a constructor may reject other values.
            Creature creature = invokeConstructor(energy <= 0 ? 1 : energy);
            double actual = readEnergy(creature);
            if (!isNear(actual, energy)) {
                if (energy > 0 && takesEnergy()) {
                    reportMismatch(energy, actual);
                }
                writeEnergy(creature, energy);
            }
            return creature;
        });
    }

    /**
     * Synchronizes hiddenField with the inherited energy field, so that one shadowed field does not
     * cause a finding in every method that uses either.
     */
    double readEnergy(Creature creature) throws IllegalAccessException {
        if (hiddenField == null) {
            return creature.energy();
        }
        double hiddenEnergy = hiddenField.getDouble(creature);
        boolean isHiddenUnchanged = creature == lastReadCreature && hiddenEnergy == lastReadEnergy;
        setField(hiddenField, creature, isHiddenUnchanged ? creature.energy : hiddenEnergy);
        lastReadCreature = creature;
        lastReadEnergy = hiddenField.getDouble(creature);
        creature.energy = lastReadEnergy;
        return lastReadEnergy;
    }

    /** Returns null, and reports the cause, if energy() fails. */
    Double tryReadEnergy(Creature creature) {
        return report.callMethod(this, "energy", () -> readEnergy(creature));
    }

    /** Reports the energy after the no-argument constructor, if the class has one. */
    void reportDefaultEnergy() {
        report.setInputs(1, null);
        if (createInstance(1) == null) {
            return;
        }
        for (Constructor<?> candidate : type.getDeclaredConstructors()) {
            if (candidate.getParameterCount() == 0) {
                candidate.setAccessible(true);
                Double energy = report.callMethod(this, CONSTRUCTOR,
                    () -> readEnergy((Creature) candidate.newInstance()));
                if (energy != null) {
                    report.addRecord(this, "default", energy);
                }
            }
        }
    }

    private Object inspectClass() throws ReflectiveOperationException {
        type = Class.forName(className);
        Constructor<?> best = null;
        for (Constructor<?> candidate : type.getDeclaredConstructors()) {
            if (rankConstructor(candidate) < rankConstructor(best)) {
                best = candidate;
            }
        }
        if (best == null || !Creature.class.isAssignableFrom(type)
                || Modifier.isAbstract(type.getModifiers())) {
            report.addFailure(this, CONSTRUCTOR, "unusable", "", "");
            return null;
        }
        best.setAccessible(true);
        constructor = best;
        Creature creature = invokeConstructor(MARKER_ENERGY);
        if (takesEnergy() && creature.energy() != MARKER_ENERGY) {
            for (Field field : listEnergyFields()) {
                if (hiddenField == null && field.getDouble(creature) == MARKER_ENERGY) {
                    hiddenField = field;
                }
            }
            reportMismatch(MARKER_ENERGY, creature.energy());
        }
        return null;
    }

    /** Returns a lower rank for a preferred constructor. A String parameter is assumed to be the name. */
    private static int rankConstructor(Constructor<?> candidate) {
        if (candidate == null) {
            return Integer.MAX_VALUE;
        }
        List<Class<?>> otherTypes = new ArrayList<>();
        for (Class<?> parameter : candidate.getParameterTypes()) {
            if (parameter != String.class) {
                otherTypes.add(parameter);
            }
        }
        int nameCount = candidate.getParameterCount() - otherTypes.size();
        if (otherTypes.size() > 1 || nameCount > 1) {
            return Integer.MAX_VALUE;
        }
        if (otherTypes.isEmpty() || otherTypes.get(0) == int.class) {
            return 2 + nameCount;
        }
        Class<?> parameter = otherTypes.get(0);
        boolean isFloatingPoint =
                parameter == double.class || parameter == Double.class || parameter == float.class;
        return isFloatingPoint ? nameCount : Integer.MAX_VALUE;
    }

    private Creature invokeConstructor(double energy) throws ReflectiveOperationException {
        Class<?>[] parameters = constructor.getParameterTypes();
        Object[] arguments = new Object[parameters.length];
        for (int index = 0; index < parameters.length; index++) {
            if (parameters[index] == String.class) {
                arguments[index] = creatureName.intern();
            } else if (parameters[index] == int.class) {
                arguments[index] = 1;
            } else if (parameters[index] == float.class) {
                arguments[index] = (float) energy;
            } else {
                arguments[index] = energy;
            }
        }
        return (Creature) constructor.newInstance(arguments);
    }

    /** Sets each candidate field until readEnergy() returns energy, and restores the other fields. */
    private void writeEnergy(Creature creature, double energy) throws IllegalAccessException {
        for (Field field : listEnergyFields()) {
            Object original = field.get(creature);
            setField(field, creature, energy);
            if (isNear(readEnergy(creature), energy)) {
                return;
            }
            field.set(creature, original);
        }
    }

    private static void setField(Field field, Creature creature, double value) throws IllegalAccessException {
        if (field.getType() == float.class) {
            field.setFloat(creature, (float) value);
        } else {
            field.setDouble(creature, value);
        }
    }

    private List<Field> listEnergyFields() {
        List<Field> fields = new ArrayList<>();
        for (Class<?> ancestor = type; ancestor != null; ancestor = ancestor.getSuperclass()) {
            for (Field field : ancestor.getDeclaredFields()) {
                boolean isFloatingPoint = field.getType() == double.class || field.getType() == float.class;
                if (isFloatingPoint && !Modifier.isFinal(field.getModifiers())) {
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
        }
        return fields;
    }

    private void reportMismatch(double argument, double actual) {
        if (!hasReportedMismatch) {
            hasReportedMismatch = true;
            report.addRecord(this, "mismatch", argument, actual,
                    hiddenField == null ? "" : hiddenField.getName());
        }
    }

    private static boolean isNear(double actual, double expected) {
        return Math.abs(actual - expected) <= RELATIVE_TOLERANCE * Math.max(1, Math.abs(expected));
    }
}
