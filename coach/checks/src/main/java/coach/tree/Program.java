package coach.tree;

import static com.sun.source.tree.Tree.Kind.CLASS;
import static com.sun.source.tree.Tree.Kind.IDENTIFIER;
import static com.sun.source.tree.Tree.Kind.MEMBER_REFERENCE;
import static com.sun.source.tree.Tree.Kind.MEMBER_SELECT;
import static com.sun.source.tree.Tree.Kind.METHOD;
import static com.sun.source.tree.Tree.Kind.METHOD_INVOCATION;
import static com.sun.source.tree.Tree.Kind.NEW_CLASS;
import static com.sun.source.tree.Tree.Kind.VARIABLE;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import coach.course.Course;
import coach.course.Signature;
import coach.course.Sources;
import coach.course.Stage;
import coach.source.Javac;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.tools.DiagnosticCollector;
import org.jspecify.annotations.Nullable;

/** A learner's sources, read once by javac for the types and for what each name refers to. */
public final class Program {
  /** Some rules compare each node with each other. No method of a beginner's comes near this. */
  private static final int LARGEST_MEMBER = 3000;

  private final List<Node> members = new ArrayList<>();
  private final Map<Element, Node> declarations = new HashMap<>();
  private final List<Node> names = new ArrayList<>();
  private final Map<Node, Stage> owners = new HashMap<>();

  private final Course course;
  private final JavacTask task;
  private final Map<String, CompilationUnitTree> units = new HashMap<>();

  /** Takes sources that compile. */
  public Program(Course course, Sources sources, int release) {
    this.course = course;
    task = Javac.reading(sources, release, new DiagnosticCollector<>());
    try {
      task.parse().forEach(unit -> units.put(unit.getSourceFile().getName(), unit));
      task.analyze();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    sources
        .files()
        .forEach(
            (file, text) ->
                new Copier(Trees.instance(task), unit(file), text)
                    .scan(new TreePath(unit(file)), Node.NONE));
    for (Node name : names) {
      Optional.ofNullable(declarations.get(name.symbol)).ifPresent(name::refersTo);
    }
    course
        .withMembers()
        .forEach(
            stage ->
                stage
                    .members()
                    .forEach(member -> find(stage, member).ifPresent(it -> owners.put(it, stage))));
  }

  /** Javac's own view, for those who need more than a {@link Node} tells. */
  public Course course() {
    return course;
  }

  public JavacTask task() {
    return task;
  }

  public CompilationUnitTree unit(String file) {
    return requireNonNull(units.get(file));
  }

  private Optional<Node> find(Stage stage, Signature member) {
    String name = stage.isConstructor(member) ? "<init>" : member.name();
    return members.stream()
        .filter(it -> it.span.file().equals(stage.file()) && it.name().equals(name))
        .filter(
            it ->
                member.isField()
                    ? it.is(VARIABLE)
                    : it.is(METHOD) && member.key().endsWith(parameterTypes(it)))
        .min(Comparator.comparing(it -> it.parent().parent().exists()));
  }

  private static String parameterTypes(Node method) {
    return Variables.parameters(method).stream()
        .map(it -> it.type().replaceAll("<.*>", ""))
        .collect(joining(",", "(", ")"));
  }

  public boolean isOfAStage(Node member) {
    return owners.containsKey(member);
  }

  /** The fields and methods of every class. */
  public List<Node> members() {
    return members;
  }

  /** A stage's members, and the fields and helpers that they are the first to use. */
  public List<Node> ownedBy(Stage stage) {
    Set<Node> own = reachedFrom(stage::equals);
    members.stream()
        .filter(it -> stage.isProgram() && stage.holds(it.span.file()))
        .forEach(own::add);
    own.removeAll(reachedFrom(other -> other.number() < stage.number()));
    return members.stream()
        .filter(own::contains)
        .filter(it -> it.all().size() <= LARGEST_MEMBER)
        .toList();
  }

  private Set<Node> reachedFrom(Predicate<Stage> stages) {
    Set<Node> reached = new HashSet<>();
    Deque<Node> waiting = new ArrayDeque<>(owners.keySet());
    waiting.removeIf(member -> !stages.test(requireNonNull(owners.get(member))));
    while (!waiting.isEmpty()) {
      Node member = waiting.remove();
      if (reached.add(member)) {
        member.all().stream()
            .map(Node::declaration)
            .filter(it -> isMember(it) && !isOfAStage(it))
            .forEach(waiting::add);
      }
    }
    return reached;
  }

  private static boolean isMember(Node it) {
    return it.is(METHOD, VARIABLE) && it.parent().is(CLASS, Tree.Kind.RECORD, Tree.Kind.ENUM);
  }

  /** Makes a node of each tree that the learner wrote, and of none that javac added. */
  private final class Copier extends TreePathScanner<@Nullable Void, Node> {
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String text;

    Copier(Trees trees, CompilationUnitTree unit, String text) {
      this.trees = trees;
      this.unit = unit;
      this.text = text;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, Node parent) {
      if (tree == null || tree instanceof ModifiersTree) {
        return null;
      } else if (tree instanceof ParenthesizedTree) {
        return super.scan(tree, parent);
      }
      int start = (int) trees.getSourcePositions().getStartPosition(unit, tree);
      int end = (int) trees.getSourcePositions().getEndPosition(unit, tree);
      if (start < 0 || end <= start) {
        return null;
      }
      TreePath path = new TreePath(getCurrentPath(), tree);
      Node.Span span =
          new Node.Span(
              unit.getSourceFile().getName(), text, start, end, line(start), line(end - 1));
      Node node = new Node(tree, parent, trees.getElement(path), trees.getTypeMirror(path), span);
      if (parent.exists()) {
        parent.children.add(node);
      }
      if (isMember(node)) {
        members.add(node);
      }
      if (node.symbol != null && node.is(VARIABLE, METHOD)) {
        declarations.put(node.symbol, node);
      } else if (node.is(
          IDENTIFIER, MEMBER_SELECT, METHOD_INVOCATION, MEMBER_REFERENCE, NEW_CLASS)) {
        names.add(node);
      }
      return super.scan(tree, node);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, Node node) {
      return scan(tree.getInitializer(), node);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, Node node) {
      scan(tree.getParameters(), node);
      return scan(tree.getBody(), node);
    }

    private int line(int position) {
      return (int) unit.getLineMap().getLineNumber(position);
    }
  }
}
