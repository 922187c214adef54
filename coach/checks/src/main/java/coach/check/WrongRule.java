package coach.check;

import java.util.function.Function;

/** A wrong way to answer, and what to say to a learner whose every answer matches it. */
public record WrongRule<I>(String words, Function<I, ?> answer) {}
