package walkthrough.step4;

/** Code that cannot edit {@link GameState}, so it keeps its own data, in a generational array. */
final class MarksAddOn {
  record Mark() {}

  final GenerationalIndexArray<Mark> marks;

  MarksAddOn(GenerationalIndexAllocator allocator) {
    marks = new GenerationalIndexArray<>(allocator);
  }

  void mark(GenerationalIndex entity) {
    marks.set(entity, new Mark());
  }

  /** Drops the mark of an entity that has left. Nothing calls this: nobody tells a mod when. */
  void forget(GenerationalIndex entity) {
    marks.remove(entity);
  }

  boolean isMarked(GenerationalIndex entity) {
    return marks.get(entity).isPresent();
  }

  int count() {
    return marks.owners().size();
  }
}
