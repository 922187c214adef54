package coach.tictactoe;

import coach.check.Clues;
import coach.check.Fact;
import coach.check.InputChange;
import coach.check.Inputs;
import coach.check.WrongRule;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes each set of inputs once, when it is first needed. */
record Cases(Dialect dialect, List<InputChange<Case>> reliefs, Map<String, Inputs<Case>> made) {
  Cases(Dialect dialect, List<InputChange<Case>> reliefs) {
    this(dialect, reliefs, new ConcurrentHashMap<>());
  }

  Inputs<Case> of(
      String key,
      String noun,
      Supplier<Stream<Case>> cases,
      Supplier<List<Fact<Case>>> facts,
      Supplier<List<WrongRule<Case>>> wrongRules) {
    return made.computeIfAbsent(
        key,
        unused ->
            new Inputs<>(
                noun,
                cases.get().toList(),
                dialect::describe,
                () -> new Clues<>(facts.get(), wrongRules.get(), WrongRules.mixUps(), reliefs)));
  }
}
