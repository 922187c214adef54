package coach.trace;

import static java.util.stream.Collectors.joining;

import coach.build.Build;
import coach.course.Sources;
import coach.sandbox.Code;
import coach.source.Javac;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** A copy of a learner's code with probes in it, on the same lines, and what each stands for. */
record ProbedCode(Code code, List<Site> sites) {
  private static final String ON_OBJECTS = "(ILjava/lang/Object;)Ljava/lang/Object;";

  /** Takes a checked build. Empty if the copy does not compile, as when a method grows too big. */
  static Optional<ProbedCode> of(Build build, int release) {
    Sources sources = build.sources();
    String home = unusedName(build);
    List<Site> sites = new ArrayList<>();
    Sources probed = sources.with(home + "/P.java", declarations(home));
    JavacTask reading =
        Javac.task(sources, options(release), new DiagnosticCollector<>(), new HashMap<>());
    Trees trees = Trees.instance(reading);
    for (CompilationUnitTree unit : typed(reading)) {
      String file = unit.getSourceFile().getName();
      ProbedFile draft =
          new ProbedFile(
              unit,
              trees.getSourcePositions(),
              sources.text(file).orElseThrow(),
              home + ".P",
              sites);
      TreePath root = new TreePath(unit);
      new MethodProbes(draft, new Expressions(trees, root)).scan(root, null);
      probed = probed.with(file, draft.probed());
    }
    Map<String, byte[]> classes = new HashMap<>();
    DiagnosticCollector<JavaFileObject> errors = new DiagnosticCollector<>();
    if (!Javac.task(probed, options(release), errors, classes).call()) {
      return Optional.empty();
    }
    classes.remove(home + ".P");
    classes.replaceAll((name, bytes) -> linked(bytes, home + "/P"));
    return Optional.of(new ProbedCode(new Code(build.code().course(), classes), sites));
  }

  private static List<String> options(int release) {
    List<String> options =
        new ArrayList<>(
            List.of("-g", "-proc:none", "-nowarn", "-Xlint:none", "-XDstringConcat=inline"));
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", String.valueOf(release)));
    }
    return options;
  }

  private static Iterable<? extends CompilationUnitTree> typed(JavacTask task) {
    try {
      Iterable<? extends CompilationUnitTree> units = task.parse();
      task.analyze();
      return units;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A package that the learner's code neither has nor mentions, however it is spelled. */
  private static String unusedName(Build build) {
    String all = build.sources().files().values().toString() + build.code().names();
    String name = "probe$";
    for (int i = 0; all.contains(name); i++) {
      name = "probe$" + i;
    }
    return name;
  }

  /** The compiler sees nothing of the checks, so it is shown a class like {@link ProbeCalls}. */
  private static String declarations(String home) {
    Stream<String> values =
        Stream.of("boolean", "char", "byte", "short", "int", "long", "float", "double")
            .map(type -> type + " value(int site, " + type + " value)");
    Stream<String> others =
        Stream.of(
            "<T> T value(int site, T value)",
            "int at(int site)",
            "boolean enter(int site)",
            "void given(Object self, Object[] arguments)",
            "void threw(Throwable thrown, boolean endsMethod)",
            "void leave()");
    return Stream.concat(values, others)
        .map(method -> "public static native " + method + ";")
        .collect(joining("", "package " + home + "; public class P {", "}"));
  }

  private static byte[] linked(byte[] classFile, String standIn) {
    ClassNode type = Code.parse(classFile);
    for (MethodNode method : type.methods) {
      method.maxStack++;
      for (AbstractInsnNode next : method.instructions.toArray()) {
        if (next instanceof MethodInsnNode call && call.owner.equals(standIn)) {
          call.owner = Type.getInternalName(ProbeCalls.class);
          // The probe gets a copy, so that Java's words for a null still name the learner's
          // variable.
          if (call.desc.equals(ON_OBJECTS)) {
            method.instructions.insertBefore(call, new InsnNode(Opcodes.DUP_X1));
            method.instructions.insert(call, new InsnNode(Opcodes.POP));
          }
        }
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }
}
