package coach.check;

import java.util.function.Predicate;

/** Something that may be true of an input, worded to follow "only when". */
public record Fact<I>(String words, Predicate<I> holds) {}
