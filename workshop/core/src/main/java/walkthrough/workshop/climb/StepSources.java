package walkthrough.workshop.climb;

import java.nio.file.Path;
import walkthrough.workshop.Design;
import walkthrough.workshop.design.ShippedSteps;
import walkthrough.workshop.source.Sources;

/**
 * The steps as the climb uses them. They are read from the copy that the build put in this program,
 * so that a learner's experiments in a step do not reach their climb until the next build.
 */
final class StepSources {
  private StepSources() {}

  /** A step's game in the climb's package, by file name. */
  static Sources of(Design step) {
    return ShippedSteps.read(root -> read(step, root));
  }

  /** The same, drawing a handle as the climb's Inspector does: a learner's may have no toString. */
  static Sources labellingHandles(Design step) {
    return of(step).replacing("(?s)implements Game<(\\w+)>.*?storage\\(\\) \\{.*?\n  }\n", """
        $0
          @Override
          public String label($1 handle) {
            return Inspector.label(handle);
          }
        """);
  }

  private static Sources read(Design step, Path root) {
    return step.sources(root)
        .moved(path -> path.replaceAll(".*/", ""))
        .only(file -> !file.equals("package-info.java"))
        .withoutTags()
        .replacing("(?m)^package .*;", "package " + Stage.PACKAGE + ";");
  }
}
