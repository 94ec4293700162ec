package walkthrough.book.figures;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import walkthrough.properties.Bug;
import walkthrough.script.Limits;
import walkthrough.script.Script;
import walkthrough.text.TextFile;
import walkthrough.workshop.Design;

/** Draws the figures that show a real run. Fixed drawings are files in {@code docs/figures}. */
public final class Figures {
  private record Cause(Bug bug, Design design, String explanation) {}

  private static final List<Cause> TIMELINES = List.of(
      new Cause(
          Bug.ZOMBIE,
          Design.OO,
          "Ann leaves the list, but her handle and grue's target still refer to her object."),
      new Cause(
          Bug.RECYCLED_TARGET,
          Design.ENUM,
          "Root takes ann's slot, and grue's target is still that slot's number."),
      new Cause(
          Bug.RECYCLED_HANDLE,
          Design.SOA,
          "Bob takes ann's row, so her old handle now reaches him."),
      new Cause(
          Bug.ORPHANED_DATA,
          Design.GENERATIONAL,
          "Despawn clears the columns that it knows of. The mod's is not among them."));

  private Figures() {}

  /** Writes each figure to {@code out/figures/NAME.svg}. */
  public static void generate(Path root, Path out) throws IOException {
    ArenaMap.atFirstShow(script(root, "skirmish")).write(out, "arena-skirmish");
    for (Cause cause : TIMELINES) {
      Script script = script(root, cause.bug.toString());
      Timeline.draw(cause.bug, cause.design, script, cause.explanation)
          .write(out, "timeline-" + cause.bug);
    }
  }

  static Script script(Path root, String name) throws IOException {
    return Script.parse(
        TextFile.read(root.resolve("scripts").resolve(name + ".arena"), Limits.FILE_BYTES));
  }
}
