package walkthrough.atwork;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The zombie, in a shop. */
class ClosedAccountTest {
  // tag::shop[]
  static final class Account {
    int credit;
  }

  private final Map<Long, Account> accounts = new HashMap<>(Map.of(7L, new Account()));

  boolean refund(Account account, int amount) {
    account.credit += amount;
    return true;
  }
  // end::shop[]

  // tag::bug[]
  @Test
  void aRefundToAKeptObjectSucceedsAndTheMoneyIsNowhere() {
    Account queued = accounts.get(7L);
    accounts.remove(7L);

    assertThat(refund(queued, 50)).isTrue();
    assertThat(queued.credit).isEqualTo(50); // in an account that the shop no longer has
  }
  // end::bug[]

  // tag::cure[]
  boolean refundById(long id, int amount) {
    return Optional.ofNullable(accounts.get(id))
        .map(account -> refund(account, amount))
        .orElse(false);
  }
  // end::cure[]

  @Test
  void aRefundToAnIdIsPaidOnlyWhileTheAccountIsOpen() {
    assertThat(refundById(7, 50)).isTrue();
    assertThat(accounts.remove(7L).credit).isEqualTo(50);

    assertThat(refundById(7, 50)).isFalse();
  }
}
