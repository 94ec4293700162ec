package walkthrough.workshop.changes;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import walkthrough.workshop.Choice;
import walkthrough.workshop.Design;
import walkthrough.workshop.design.ShippedSteps;
import walkthrough.workshop.source.Folders;
import walkthrough.workshop.source.Patches;
import walkthrough.workshop.source.Sources;

/** Eight requests, each made on top of those before it, in three designs. */
public record Season(Path root) {
  public static final String NAME = "season";
  public static final List<Design> DESIGNS = List.of(Design.IDS, Design.COMPOSED, Design.ANYMAP);

  /** Each design was solved this many times. The first run is the one that learners build on. */
  public static final int RUNS = 3;

  static final String FOLDER = Requests.SUPPLIED + NAME + "/";
  static final String PLAGUE = "6-plague";

  public List<ChangeRequest> weeks() {
    return new Requests(root).in(FOLDER).toList();
  }

  /** One solver's weeks, in order. Runs count from 1. */
  public List<Solution> run(Design design, int run) {
    List<Solution> solved = new ArrayList<>();
    Sources game = ShippedHydra.without(ShippedSteps.copy(design));
    for (ChangeRequest week : weeks()) {
      String patch = ChangeRequest.nameOf(design) + (run == 1 ? "" : "-run" + run) + ".patch";
      Sources after = Patches.apply(Folders.text(week.folder().resolve(patch)), game);
      solved.add(new Solution(week, design, game, after));
      game = after;
    }
    return solved;
  }

  /** The word for {@code --step} that names a design's finished game. */
  public static String stepFor(Design design) {
    return NAME + "-" + design.id();
  }

  /** The finished game that a word such as {@code season-ids} names. */
  public Solution finished(String step) {
    Design design = Choice.named(step, "finished game", DESIGNS, Season::stepFor);
    return Solution.of(Choice.named("8-mod", "week", weeks(), ChangeRequest::id), design);
  }

  /**
   * How many of a week's lines are there only because of earlier weeks, by the class they are in.
   */
  public Map<String, Integer> coping(ChangeRequest week, Design design) {
    return Folders.lines(root.resolve(FOLDER + "coping.txt")).stream()
        .map(line -> line.split(" +", 5))
        .filter(label -> label[0].equals(week.id()) && label[1].equals(design.id()))
        .collect(Collectors.toMap(label -> label[2], label -> Integer.valueOf(label[3])));
  }

  /** The four counts of {@link Cost}, and then the lines for earlier features. */
  public List<Integer> figures(Solution solution) {
    List<Integer> figures = new ArrayList<>(solution.cost().figures());
    figures.add(copingLines(solution));
    return figures;
  }

  /** Only the first run's are labelled. */
  public int copingLines(Solution solution) {
    return coping(solution.request(), solution.design()).values().stream().reduce(0, Integer::sum);
  }
}
