package coach.author;

import coach.check.Clues;
import coach.check.Inputs;
import coach.check.Phrase;
import coach.check.Plain;
import coach.course.Text;
import coach.result.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Calls that follow one another on one object. Some sequences also make and use a second object in
 * between, so that a static field shows.
 */
public final class Sequences<T> {
  private static final int STARTS = 40;
  private static final int LONGEST = 9;

  /** An object to make, and the calls on it. A call of -1 is on a second object. */
  record Sequence(int start, List<Integer> calls) {}

  private final List<Supplier<T>> starts;

  /** For each method, a call for each of its arguments. */
  private final List<List<Function<T, ?>>> methods;

  private final List<Function<T, ?>> calls = new ArrayList<>();

  Sequences(List<Supplier<T>> starts, List<List<Function<T, ?>>> methods) {
    this.starts = starts;
    this.methods = methods;
    // The simplest call of each method comes before the second of any.
    for (int i = 0; i < methods.stream().mapToInt(List::size).max().orElse(0); i++) {
      for (List<Function<T, ?>> method : methods) {
        method.stream().skip(i).findFirst().ifPresent(calls::add);
      }
    }
  }

  /** A method that changes the object. What it gives or prints does not count. */
  public Sequences<T> doing(Consumer<T> method) {
    return with(List.of(it -> returning(() -> method.accept(it))));
  }

  public <A> Sequences<T> doing(BiConsumer<T, A> method, Inputs<A> arguments) {
    return asking((it, argument) -> returning(() -> method.accept(it, argument)), arguments);
  }

  /** A method whose answer counts. */
  public Sequences<T> asking(Function<T, ?> method) {
    return with(List.of(method));
  }

  public <A> Sequences<T> asking(BiFunction<T, A, ?> method, Inputs<A> arguments) {
    return with(
        arguments.all().stream()
            .<Function<T, ?>>map(argument -> it -> method.apply(it, Plain.fresh(argument)))
            .toList());
  }

  private static Phrase returning(Runnable call) {
    call.run();
    return new Phrase("no exception");
  }

  private Sequences<T> with(List<Function<T, ?>> method) {
    return new Sequences<>(starts, Stream.concat(methods.stream(), Stream.of(method)).toList());
  }

  /**
   * With each beginning of each, so that the shortest that fails ends on the call that goes wrong.
   */
  Inputs<Sequence> inputs() {
    Set<Sequence> all = new LinkedHashSet<>();
    List<Integer> simplest = IntStream.range(-1, Math.min(calls.size(), 8)).boxed().toList();
    Samples.rows(simplest, 4).forEach(row -> add(all, Math.min(1, starts.size() - 1), row));
    for (int start = 0; start < Math.min(starts.size(), 10 * STARTS); start++) {
      for (int call = 0;
          call < (start < STARTS ? Math.min(calls.size(), STARTS) : methods.size());
          call++) {
        add(all, start, List.of(call));
      }
    }
    Random dice = new Random(0);
    for (int i = 0; i < 300; i++) {
      add(
          all,
          dice.nextInt(starts.size()),
          IntStream.range(0, LONGEST).mapToObj(unused -> drawn(dice)).toList());
    }
    return new Inputs<>(
        "sequence",
        all.stream()
            .sorted(
                Comparator.comparingInt(
                    it -> it.calls().stream().mapToInt(call -> call < 0 ? 3 : 1).sum()))
            .toList(),
        (call, sequence) ->
            new Input(
                call,
                Map.of(
                    "input", "a new object,\nand " + Text.count(sequence.calls().size(), "call")),
                Input.Picture.NONE,
                Input.Typing.NONE,
                Input.Then.NOTHING),
        () -> new Clues<>(List.of(), List.of(), List.of(), List.of()));
  }

  /** Each method is as likely as any other, however many arguments it has. */
  private int drawn(Random dice) {
    List<Function<T, ?>> method = methods.get(dice.nextInt(methods.size()));
    return dice.nextInt(12) == 0 ? -1 : calls.indexOf(method.get(dice.nextInt(method.size())));
  }

  private static void add(Set<Sequence> all, int start, List<Integer> calls) {
    IntStream.rangeClosed(0, calls.size())
        .filter(end -> end == 0 || calls.get(end - 1) >= 0)
        .forEach(end -> all.add(new Sequence(start, List.copyOf(calls.subList(0, end)))));
  }

  @Nullable Object follow(Sequence sequence) {
    T object = starts.get(sequence.start()).get();
    List<Integer> all = sequence.calls();
    for (int call : all.subList(0, Math.max(0, all.size() - 1))) {
      try {
        Object unused =
            call >= 0
                ? calls.get(call).apply(object)
                : calls.get(0).apply(starts.get((sequence.start() + 1) % starts.size()).get());
      } catch (RuntimeException judgedWhereItIsTheLastCall) {
        // The object must go on as it was.
      }
    }
    return all.isEmpty() ? returning(() -> {}) : calls.get(all.get(all.size() - 1)).apply(object);
  }
}
