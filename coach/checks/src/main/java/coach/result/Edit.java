package coach.result;

import java.io.Serializable;

/** A small change to one line, with which the whole stage passes. */
public record Edit(Place place, String before, String after) implements Serializable {}
