package coach.source;

import static java.util.stream.Collectors.joining;

import coach.course.DataFile;
import coach.course.Signature;
import coach.course.Stage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Right members for one usual choice of fields, from {@code solutions/src/fields}, fitted to a
 * learner's class. There, the name of each field begins with a dollar sign.
 *
 * @param names the learner's name for each of those; an optional one may have none
 */
public record Layout(Outline learner, Outline right, Map<String, String> names) {
  private static final String FOLDER = "solutions/src/fields/";
  private static final Pattern SLOT = Pattern.compile("\\$\\w+");
  private static final int MOST_FIELDS = 9;

  /** Those that suit the fields of this stage, the likeliest first. A handout has none. */
  public static List<Layout> fitting(Stage stage, Outline learner) {
    List<Field> theirs = fieldsOf(learner, new Ownership(learner).of(Swap.withPartners(stage)));
    List<Layout> layouts = new ArrayList<>();
    for (String file : stage.course().files().under(FOLDER).files().keySet()) {
      DataFile data = DataFile.parse(stage.course().text(FOLDER + file));
      if (data.values("stage").contains(stage.id()) && theirs.size() <= MOST_FIELDS) {
        Outline right =
            Outline.of(
                    stage.course(),
                    stage.file(),
                    Snippet.asFileOf(stage, data.texts().get(0)).text(stage.file()).orElseThrow())
                .orElseThrow();
        namings(fieldsOf(right, right.members()), theirs, data)
            .map(names -> new Layout(learner, right, names))
            .min(likeliestFirst())
            .ifPresent(layouts::add);
      }
    }
    layouts.sort(likeliestFirst());
    return layouts;
  }

  private static Comparator<Layout> likeliestFirst() {
    return Comparator.comparing((Layout layout) -> -layout.names.size())
        .thenComparing(layout -> -layout.agreement());
  }

  private static List<Field> fieldsOf(Outline outline, Collection<Member> members) {
    return members.stream()
        .filter(Layout::isState)
        .sorted(Comparator.comparingInt(Member::start))
        .flatMap(member -> Field.in(member.in(outline.code())).stream())
        .toList();
  }

  private static boolean isState(Member member) {
    return member.kind() == Member.Kind.FIELD && !Ownership.isConstant(member);
  }

  /** Every way to give each slot a field of its type, beginning with the order of declaration. */
  private static Stream<Map<String, String>> namings(
      List<Field> slots, List<Field> fields, DataFile data) {
    if (slots.isEmpty()) {
      return Stream.of(new HashMap<>());
    }
    Field slot = slots.get(0);
    List<Field> rest = slots.subList(1, slots.size());
    List<Map<String, String>> all = new ArrayList<>();
    for (Field field : fields) {
      if (field.type().matches(data.value(slot.type()).orElse(Pattern.quote(slot.type())))) {
        for (Map<String, String> names :
            namings(rest, fields.stream().filter(each -> !each.equals(field)).toList(), data)
                .toList()) {
          names.put(slot.name(), field.name());
          all.add(names);
        }
      }
    }
    return all.isEmpty() && data.values("optional").contains(slot.name())
        ? namings(rest, fields, data)
        : all.stream();
  }

  /** How many of the right lines the learner has too, in the same member. */
  private long agreement() {
    return right.members().stream()
        .filter(Member::hasBody)
        .mapToLong(
            member ->
                learner.members().stream()
                    .filter(own -> own.key().equals(member.key()))
                    .limit(1)
                    .mapToLong(
                        own ->
                            named(member)
                                .lines()
                                .skip(1)
                                .map(Layout::bare)
                                .filter(bare(own.in(learner.code()))::contains)
                                .count())
                    .sum())
        .sum();
  }

  /** The learner's file with these members replaced; or nothing, if they are the same already. */
  public Optional<String> replacing(List<Signature> signatures) {
    Map<Member, String> changes = new TreeMap<>(Comparator.comparingInt(Member::start).reversed());
    StringBuilder text = new StringBuilder(learner.text());
    boolean constructs = false;
    for (Signature signature : signatures) {
      Member member = right.find(signature).orElseThrow();
      List<Member> copies = learner.copiesOf(signature);
      constructs |= member.kind() == Member.Kind.CONSTRUCTOR;
      copies.forEach(copy -> changes.put(copy, ""));
      if (copies.isEmpty()) {
        text.insert(learner.end(), named(member));
      } else if (copies.size() == 1
          && bare(copies.get(0).in(learner.text())).equals(bare(named(member)))) {
        changes.remove(copies.get(0));
      } else {
        changes.put(copies.get(0), named(member));
      }
    }
    for (Member field : constructs ? learner.members() : List.<Member>of()) {
      if (isState(field) && !Collections.disjoint(field.declares(), names.values())) {
        changes.put(field, plainly(field));
      }
    }
    changes.forEach((member, fresh) -> text.replace(member.start(), member.end(), fresh));
    return Optional.of(text.toString()).filter(fresh -> !fresh.equals(learner.text()));
  }

  /** The slip may be in the declaration: a static, a final, or a first value. */
  private String plainly(Member declaration) {
    return Field.in(declaration.in(learner.code())).stream()
        .map(field -> field.type() + " " + field.name() + ";")
        .collect(joining(" "));
  }

  /** With the learner's names, and without the lines about fields that they do not have. */
  private String named(Member member) {
    return member
        .in(right.text())
        .lines()
        .filter(
            line -> SLOT.matcher(line).results().allMatch(slot -> names.containsKey(slot.group())))
        .map(
            line ->
                SLOT.matcher(line)
                    .replaceAll(
                        slot -> Matcher.quoteReplacement("this." + names.get(slot.group()))))
        .collect(joining("\n"));
  }

  private static String bare(String code) {
    return code.replaceAll("\\s|\\bthis\\.", "");
  }
}
