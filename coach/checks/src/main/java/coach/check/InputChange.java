package coach.check;

import java.util.function.UnaryOperator;

/** A change to an input, and what to say if that change explains every answer. */
public record InputChange<I>(String words, UnaryOperator<I> change) {}
