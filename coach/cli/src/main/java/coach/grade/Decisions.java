package coach.grade;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decisions in the order of their file. Of two that cannot both hold, the later does. */
public record Decisions(List<Decision> all) {
  public static final Decisions NONE = new Decisions(List.of());

  Decisions and(List<Decision> later) {
    return new Decisions(Stream.concat(all.stream(), later.stream()).toList());
  }

  Stream<Decision> of(Decision.Kind kind) {
    return all.stream().filter(each -> each.kind() == kind);
  }

  Optional<Decision> last(Decision.Kind kind) {
    return of(kind).reduce((earlier, later) -> later);
  }
}
