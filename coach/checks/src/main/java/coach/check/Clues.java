package coach.check;

import java.util.List;

/**
 * The vocabulary of causes for one kind of input. Earlier entries are preferred.
 *
 * @param facts what the failing inputs may have in common
 * @param wrongRules other questions that the code may be answering
 * @param mixUps ways to misread an input: the code may be right for the changed one
 * @param reliefs changes that should not matter, but may make the code pass
 */
public record Clues<I>(
    List<Fact<I>> facts,
    List<WrongRule<I>> wrongRules,
    List<InputChange<I>> mixUps,
    List<InputChange<I>> reliefs) {}
