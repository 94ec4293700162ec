package walkthrough.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class NavigationTest {
  @AutoClose
  private static final Browser browser = new Browser();

  @BeforeEach
  void openTheBook() {
    browser.resize(Browser.WIDE);
    browser.open(Site.page("index"));
  }

  @Test
  void searchFindsGeneration() {
    search("generation");

    assertThat(browser.each("#search-results a", "href"))
        .anyMatch(link -> link.contains("06-generations.html"));
    assertThat(browser.consoleErrors()).isEmpty();
    assertThat(browser.requestsToHosts()).isEmpty();

    browser.leaveBy(() -> browser.press(Keys.TAB, Keys.ENTER));
    assertThat(browser.address().getPath()).doesNotEndWith("index.html");
    assertThat(browser.find("main").getText()).containsIgnoringCase("generation");
  }

  @Test
  void aSearchIsOnlyText() {
    search("<b id=planted>(.*");

    assertThat(browser.findAll("#planted, #search-results a")).isEmpty();
    assertThat(browser.consoleErrors()).isEmpty();
  }

  @Test
  void theFirstTabStopSkipsToTheText() {
    browser.press(Keys.TAB, Keys.ENTER, Keys.TAB);

    assertThat(browser.findAll("main :focus")).hasSize(1);
  }

  @Test
  void theChosenThemeLastsToTheNextPage() {
    String before = background();
    browser.find("#theme-toggle").sendKeys(Keys.ENTER);
    String chosen = background();
    browser.open(Site.page("playground"));

    assertThat(background()).isEqualTo(chosen).isNotEqualTo(before);
  }

  @Test
  void aNarrowScreenKeepsTheContentsBehindAButton() {
    browser.resize(Browser.NARROW);
    assertThat(browser.find("#sidebar").isDisplayed()).isFalse();

    browser.find("#menu-toggle").sendKeys(Keys.ENTER);
    assertThat(browser.find("#sidebar").isDisplayed()).isTrue();
  }

  private static void search(String words) {
    browser.find("#search").sendKeys(words);
    browser.waitUntil(
        "the search ends", () -> !browser.find("#search-status").getText().isEmpty());
  }

  private static String background() {
    return browser.find("body").getCssValue("background-color");
  }
}
