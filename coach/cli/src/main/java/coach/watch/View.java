package coach.watch;

/** Where a watcher's news goes. */
public interface View {
  /** A save has been seen, and what is on the screen may be out of date. */
  void checking();

  /** The first state after {@link #checking} is that save's verdict. Later ones add to it. */
  void show(State state);

  void trace(String text);

  void trouble(String words);
}
