package walkthrough.bench.tuned;

import walkthrough.properties.Agreement;
import walkthrough.properties.Scripts;

/** Tuning may not cost it a rule, or bring back a bug. */
class AgreementTest extends Agreement {
  AgreementTest() {
    super(World::new, Scripts.any());
  }
}
