package coach.edits;

import coach.sandbox.Code;
import coach.source.Sources;
import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Says which edit is being tried. It is outside the learner's classes, so they keep no state for
 * it, and one loader can serve every edit.
 */
public class Switch {
  /** The class that edited code asks. Neither javac nor the allow-list sees more than a dummy. */
  private static final String DUMMY = "editswitch.Switch";

  private static final String FILE = "editswitch/Switch.java";

  static final String ASK = DUMMY + ".position()";

  private static int position;

  protected Switch() {}

  public static int position() {
    return position;
  }

  static void turnTo(int number) {
    position = number;
  }

  static Sources withDummy(Sources sources) {
    return sources.with(
        FILE,
        "package editswitch; public class Switch { public static int position() { return 0; } }");
  }

  /** Puts a class in the dummy's place that has nothing but what it inherits from this one. */
  static Code connected(Map<String, byte[]> classes) {
    ClassWriter heir = new ClassWriter(0);
    heir.visit(
        Opcodes.V17,
        Opcodes.ACC_PUBLIC,
        DUMMY.replace('.', '/'),
        null,
        org.objectweb.asm.Type.getInternalName(Switch.class),
        null);
    Map<String, byte[]> all = new HashMap<>(classes);
    all.put(DUMMY, heir.toByteArray());
    return new Code(all);
  }
}
