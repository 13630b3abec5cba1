package huglife;

import java.awt.Color;
import java.util.Map;

/** A stub for a neighboring creature whose own class is missing or cannot be instantiated. */
public class MeadowStandIn extends Creature {
    /** Creates a stub with the given name and energy. Its actions have no effect. */
    public MeadowStandIn(String name, double energy) {
        super(name);
        this.energy = energy;
    }

    @Override
    public Action chooseAction(Map<Direction, Occupant> neighbors) {
        return null;
    }

    @Override
    public Color color() {
        return Color.GRAY;
    }

    @Override
    public void move() {
    }

    @Override
    public void stay() {
    }

    @Override
    public void attack(Creature prey) {
    }

    @Override
    public Creature replicate() {
        return null;
    }
}
