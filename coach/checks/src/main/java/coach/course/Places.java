package coach.course;

/** Where the parts of a course are, from the top of its folder. */
public final class Places {
  public static final String SETTINGS = "course.yml";
  public static final String LESSONS = "features/";
  public static final String HINTS = "course/stages/";
  public static final String TESTING = "course/testing/";
  public static final String REFERENCE = "solutions/src/main/java/";
  public static final String SECOND = "solutions/src/second/java/";
  public static final String TESTS = Stage.TEST_ROOT + "java/";

  /** The package of a learner's own tests, within {@link #TESTS}. */
  public static final String OWN_TESTS = "mine";

  /** What a handout has in place of the reference. */
  public static final String RECORDED = "course/recorded.dat";

  // The rest is made from those, and is only ever in a bundle.
  public static final String MADE = "made/";
  public static final String ABOUT = MADE + "course.txt";
  public static final String MEMBERS = MADE + "members/";
  public static final String STARTERS = MADE + "starters/";
  public static final String ANSWERS = MADE + "answers/";
  public static final String STARTER_CLASSES = MADE + "classes/";
  public static final String TEST_CLASSES = MADE + "tests/";

  /** A line for each stage that a handout leaves for later: its number and its id. */
  public static final String WITHHELD = MADE + "withheld.txt";

  private Places() {}
}
