package coach.engine;

import coach.verdict.Finding;
import coach.verdict.Verdict;
import java.io.Serializable;
import java.util.List;

/** A worker's answer, and whether it must be replaced before it is asked again. */
record Reply(Verdict verdict, List<Finding> notes, boolean spoiled) implements Serializable {}
