package walkthrough.workshop.steptest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import walkthrough.workshop.Design;
import walkthrough.workshop.Terminal;
import walkthrough.workshop.run.Failure;
import walkthrough.workshop.run.Report;
import walkthrough.workshop.run.Report.Result;

/**
 * A step's results as a lesson, in about a screen. It goes by the tests' own names: "fixes BUG",
 * "finds BUG" and "free of BUG".
 */
public record Summary(Report report, Terminal terminal) {
  private static final Pattern LINE = Pattern.compile("\\S.{0,88}(?= |$)|\\S+");
  private static final String INDENT = "        ";

  /** Whether tests ran, and none failed. As under Maven, a skipped test is not a failure. */
  public boolean passed() {
    return report.stopped() == null && !report.tests().isEmpty() && failures().isEmpty();
  }

  public void print() {
    terminal.println("");
    if (!report.compileErrors().isEmpty() || report.stopped() != null) {
      new Report(report.compileErrors(), List.of(), report.stopped()).print(terminal);
      return;
    }
    Predicate<Result> fixes =
        test -> isIn("PropertiesTest", test) && test.title().startsWith("fixes ");
    Predicate<Result> finds =
        test -> isIn("PropertiesTest", test) && test.title().startsWith("finds ");
    Predicate<Result> ladder = test -> isIn("LadderTest", test);
    section("What this step fixes", fixes);
    section("What it still gets wrong", finds);
    tests(ladder).stream()
        .map(Result::className)
        .distinct()
        .forEach(className -> section(
            "In the bug table: " + designOf(className),
            test -> test.className().equals(className)));
    examples(tests(fixes.or(finds).or(ladder).negate()));
    // The first failure on the screen, since a step's own properties say most about an edit.
    Stream.of(fixes, finds, ladder, test -> true)
        .flatMap(section -> failures().stream().filter(section))
        .findFirst()
        .ifPresent(this::explain);
    terminal.println(verdict());
  }

  private void section(String heading, Predicate<Result> belongs) {
    if (tests(belongs).isEmpty()) {
      return;
    }
    terminal.println(terminal.bold(heading));
    for (Result test : tests(belongs)) {
      String claim = test.title().replaceAll("^(fixes|finds|free of) |, a known bug$", "");
      terminal.println("  " + mark(test) + "  " + claim);
      test.output()
          .lines()
          .forEach(line -> printWrapped(line.replaceFirst("^Found .*, as expected: ", "")));
    }
    terminal.println("");
  }

  /** A step's variant has a package of its own, but for the list, which has no LadderTest. */
  private static String designOf(String ladderTest) {
    return Stream.of(Design.values())
        .filter(design ->
            design != Design.LIST && ladderTest.equals(design.packageName() + ".LadderTest"))
        .map(design -> design.title() + " (" + design.idea() + ")")
        .findFirst()
        .orElse(ladderTest);
  }

  private void examples(List<Result> examples) {
    terminal.println(terminal.bold("Examples, and other tests"));
    examples.stream()
        .filter(test -> test.failure() == null)
        .collect(groupingBy(Summary::simpleClassName, LinkedHashMap::new, toList()))
        .forEach(this::printPassed);
    examples.stream().filter(test -> test.failure() != null).forEach(test -> {
      terminal.println("  " + mark(test) + "  " + fullName(test));
      test.output().lines().forEach(this::printWrapped);
    });
    terminal.println("");
  }

  private void printPassed(String className, List<Result> tests) {
    String names = tests.stream()
        .map(test -> test.title().replaceFirst(": .*", ""))
        .distinct()
        .collect(joining("; "));
    List<String> lines = wrap(className + ": " + names);
    terminal.println("  " + terminal.green("pass") + "  " + lines.get(0));
    lines.stream().skip(1).forEach(line -> terminal.println(INDENT + line));
  }

  private void explain(Result test) {
    Failure failure = Objects.requireNonNull(test.failure());
    terminal.println(terminal.red(fullName(test)));
    if (!failure.message().contains(test.counterexample())) {
      terminal.println("Shrunk to " + test.counterexample().replace("\n", "; "));
    }
    terminal.println(failure.lines());
    terminal.println("");
  }

  private String verdict() {
    List<Result> skipped = tests(Result::skipped);
    int ran = report.tests().size() - skipped.size();
    String verdict = passed()
        ? terminal.green("All " + ran + " tests pass.")
        : terminal.red(
            ran == 0 ? "No test ran." : failures().size() + " of " + ran + " tests failed.");
    return skipped.isEmpty()
        ? verdict
        : verdict + " Skipped " + skipped.size() + ": " + reasonToSkip(skipped.get(0));
  }

  private static String reasonToSkip(Result test) {
    return Objects.requireNonNull(test.failure())
        .message()
        .replaceFirst("^.*Assumption failed: ", "");
  }

  private String mark(Result test) {
    if (test.failure() != null) {
      return test.skipped() ? "skip" : terminal.red("FAIL");
    }
    // A test that expects a bug prints the case that it found.
    return test.output().contains("Found") ? "bug " : terminal.green("pass");
  }

  private List<Result> failures() {
    return tests(test -> test.failure() != null && !test.skipped());
  }

  private List<Result> tests(Predicate<Result> wanted) {
    return report.tests().stream().filter(wanted).toList();
  }

  private static boolean isIn(String className, Result test) {
    return simpleClassName(test).equals(className);
  }

  private static String fullName(Result test) {
    return simpleClassName(test) + ": " + test.title();
  }

  private static String simpleClassName(Result test) {
    return test.className().replaceAll(".*\\.", "");
  }

  private void printWrapped(String text) {
    wrap(text).forEach(line -> terminal.println(INDENT + line));
  }

  private static List<String> wrap(String text) {
    return LINE.matcher(text).results().map(MatchResult::group).toList();
  }
}
