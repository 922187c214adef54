package coach.tictactoe;

/**
 * The earlier name of {@link BoardInputs}, for stages that instructors have added.
 *
 * @deprecated use {@link BoardInputs}
 */
@Deprecated
public final class Boardwork extends BoardInputs {
  private Boardwork() {}
}
