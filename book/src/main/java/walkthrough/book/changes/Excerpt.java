package walkthrough.book.changes;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import walkthrough.workshop.Design;
import walkthrough.workshop.source.FileChange;

/** What a patch does to one file, as a listing: a diff, or the text of a new file. */
record Excerpt(Design step, FileChange change) {
  private static final int DIFF_HEADING_LINES = 3;
  private static final Pattern CLUTTER =
      Pattern.compile("[-+ ]?(package |import | *// (tag|end)::).*");

  static String className(FileChange change) {
    return change.path().replaceAll(".*/|\\.java$", "");
  }

  List<String> lines() {
    List<String> diff = change.diff();
    List<String> body = new ArrayList<>();
    for (String line :
        change.isNew() ? change.after() : diff.subList(DIFF_HEADING_LINES, diff.size())) {
      if (!CLUTTER.matcher(line).matches() && !(body.isEmpty() && line.isBlank())) {
        body.add(line.startsWith("@@") ? "   ..." : line);
      }
    }
    return List.of(
        (Design.STEPS.contains(step) ? ".Step " + step.id() : ".The " + step.id() + " design")
            + ", " + (change.isNew() ? "new: " : "edited: ") + className(change) + ".java",
        change.isNew() ? "[source,java]" : "[source,diff]",
        "----",
        String.join("\n", body).stripTrailing(),
        "----");
  }
}
