/** The base class that the foxes handout prescribes. It replaces the student's copy. */
abstract class Living {
    abstract Living next(Neighbors n);

    abstract char toChar();
}
