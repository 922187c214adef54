package coach.result;

import java.io.Serializable;

/**
 * A word on the style of code that passes.
 *
 * @param example a before-and-after, on something other than the answer
 */
public record Remark(String id, Place place, String text, String example) implements Serializable {}
