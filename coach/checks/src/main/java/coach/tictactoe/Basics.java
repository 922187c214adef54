package coach.tictactoe;

/**
 * The earlier name of {@link BasicsInputs}, for stages that instructors have added.
 *
 * @deprecated use {@link BasicsInputs}
 */
@Deprecated
public final class Basics extends BasicsInputs {
  private Basics() {}
}
