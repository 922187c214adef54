package coach.rules;

import static java.util.Objects.requireNonNull;

import coach.course.Stage;
import coach.evidence.Wording;
import coach.result.Comparison;
import coach.result.Failure;
import coach.result.Input;
import coach.result.Symptom;
import coach.result.Value;
import coach.result.Words;
import coach.tree.Node;
import coach.tree.Program;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One stage's code as the rules go through it, and what they find. */
public final class Reading {
  /** Looks at one node, and tells the reading if it has something to say. */
  public interface Rule {
    void look(Node it, Reading reading);
  }

  /** What a rule found. Unless it is on the line, the node is only where it was noticed. */
  record Suspicion(Wording wording, Node node, boolean isOnTheLine, Words words) {}

  public final Program program;
  public final Stage stage;
  public final List<Node> members;
  private final Map<String, Wording> wordings;
  private final @Nullable Failure failure;
  private final List<Suspicion> found = new ArrayList<>();

  Reading(Program program, Stage stage, Map<String, Wording> wordings, @Nullable Failure failure) {
    this.program = program;
    this.stage = stage;
    this.members = program.ownedBy(stage);
    this.wordings = wordings;
    this.failure = failure;
  }

  /** What these rules find, with what is most worth saying first. */
  List<Suspicion> by(List<Rule> rules) {
    found.clear();
    for (Node member : members) {
      member.all().forEach(node -> rules.forEach(rule -> rule.look(node, this)));
    }
    return found.stream().sorted(Comparator.comparingInt(it -> it.wording().rank())).toList();
  }

  /** The node is at fault. The values fill in the words of this id. */
  public void at(Node node, String id, Object... values) {
    add(node, true, id, values);
  }

  /** Something is missing from this code, so there is no one line to show. */
  public void about(Node node, String id, Object... values) {
    add(node, false, id, values);
  }

  private void add(Node node, boolean isOnTheLine, String id, Object... values) {
    Wording wording = requireNonNull(wordings.get(id), id);
    if (node.exists() && applies(id) && couldExplain(wording)) {
      found.add(new Suspicion(wording, node, isOnTheLine, wording.with(List.of(values))));
    }
  }

  /**
   * A stage's data may say that it {@code allows} what a rule looks for, or {@code teaches} it
   * first.
   */
  private boolean applies(String id) {
    return !stage.data().values("allows").contains(id)
        && stage.course().withMembers().stream()
            .noneMatch(
                later ->
                    later.number() > stage.number() && later.data().values("teaches").contains(id));
  }

  /** Code may hold two slips, and only one of them be behind the failure that is shown. */
  private boolean couldExplain(Wording wording) {
    boolean isClean = input().filter(it -> it.typing().isClean()).isPresent();
    return wording.explains().contains(wrong()) && !(wording.needsBadEntry() && isClean);
  }

  public Comparison.Wrong wrong() {
    return comparison().map(Comparison::wrong).orElse(Comparison.Wrong.ANSWER);
  }

  /** The one on which the stage fails, if that is known. */
  public Optional<Input> input() {
    return Optional.ofNullable(failure).flatMap(Failure::input);
  }

  private Optional<Comparison> comparison() {
    return failure != null && failure.symptom() instanceof Symptom.Ran ran
        ? Optional.of(ran.comparison())
        : Optional.empty();
  }

  private Optional<Value> expected() {
    return comparison().map(Comparison::expected);
  }

  private Optional<Value> actual() {
    return comparison().map(Comparison::actual);
  }

  public boolean isStage(String ids) {
    return stage.id().matches(ids);
  }

  /** Whether any of the stage's own code has this in it. */
  public boolean has(String regex) {
    return members.stream().anyMatch(it -> it.has(regex));
  }

  public List<Node> all(Predicate<Node> test) {
    return members.stream().flatMap(it -> it.all(test).stream()).toList();
  }

  public boolean threw(Class<?>... types) {
    return Stream.of(types)
        .anyMatch(
            type -> actual().filter(it -> it.thrown().equals(type.getSimpleName())).isPresent());
  }

  public boolean gave(String answer) {
    return actual().map(Value::text).filter(answer::equals).isPresent();
  }

  /** Whether the answer is made of just what was expected, so that only its order can be wrong. */
  public boolean gaveAnotherOrder() {
    return actual().filter(it -> it.items().size() > 1).isPresent()
        && actual().map(Reading::sorted).equals(expected().map(Reading::sorted));
  }

  private static List<String> sorted(Value list) {
    return list.items().stream().sorted().toList();
  }

  public boolean ranOffAnEnd() {
    return threw(ArrayIndexOutOfBoundsException.class, IndexOutOfBoundsException.class);
  }

  /** The rows of that input's picture, if it has one. */
  public List<String> pictured() {
    return input().map(it -> it.picture().rows()).orElse(List.of());
  }

  /**
   * Whether the course gives a class of this name as it is, as it does a plain record of values.
   */
  public boolean isGiven(String type) {
    return stage.course().given().files().keySet().stream()
        .anyMatch(file -> file.endsWith("/" + type + ".java"));
  }

  /** Whether a line that is typed in the failing call has this text in it. */
  public boolean typed(String text) {
    return input().stream()
        .flatMap(it -> it.typing().lines().stream())
        .anyMatch(it -> it.contains(text));
  }

  /** Whether the failing input is one that is to be refused with an exception. */
  public boolean mustRefuse() {
    return expected().filter(it -> it.kind() == Value.Kind.REFUSAL).isPresent();
  }

  /** The same, or else no input is known. */
  boolean mayHaveToRefuse() {
    return !failsOnGoodInput();
  }

  /** Whether the failing input is one that has an answer, and is not to be refused. */
  public boolean failsOnGoodInput() {
    return expected().filter(it -> it.kind() != Value.Kind.REFUSAL).isPresent();
  }
}
