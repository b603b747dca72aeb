package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium with no network. Both programs come from the PATH, so Selenium neither downloads nor reports anything. */
final class Browser implements AutoCloseable {
    private static final Pattern REQUEST =
            Pattern.compile("\"method\":\"Network\\.(?:requestWillBeSent|webSocketCreated)\".*?\"url\":\"([^\"]*)\"");
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    final ChromeDriver driver;
    private final Path downloads;
    private String address = "";

    /** The test is skipped if Chromium or its driver is missing. */
    Browser(Path downloads) {
        this.downloads = downloads;
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium", "chromium-browser"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--host-resolver-rules=MAP * ~NOTFOUND",
                        "--window-size=1250,900")
                .setExperimentalOption(
                        "prefs",
                        Map.of(
                                "download.default_directory",
                                downloads.toString(),
                                "profile.default_content_setting_values.automatic_downloads",
                                1));
        if (File.separatorChar == '/' && new UnixSystem().getUid() == 0) {
            options.addArguments("--no-sandbox"); // Chromium does not start as root without it
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logs);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    private static File onPath(String... names) {
        Optional<File> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.of(names).map(name -> new File(folder, name)))
                .filter(File::canExecute)
                .findFirst();
        assumeTrue(found.isPresent(), names[0] + " is not on the PATH");
        return found.orElseThrow();
    }

    /** Returns when every figure is drawn. */
    void open(Path page) throws InterruptedException {
        driver.get("about:blank");
        complaints();
        address = page.toUri().toString();
        driver.get(address);
        await(() -> {
            assertThat(complaints()).isEmpty();
            return !all("body.drawn").isEmpty();
        });
    }

    /** What the console has said, and what the page has asked for beyond itself, since the last call. */
    List<String> complaints() {
        List<String> complaints = new ArrayList<>();
        driver.manage().logs().get(LogType.BROWSER).forEach(entry -> complaints.add(entry.toString()));
        for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
            Matcher request = REQUEST.matcher(entry.getMessage().replaceAll("\"initiator\":.*?\"loaderId\"", ""));
            if (request.find()
                    && !request.group(1).equals(address)
                    && !request.group(1).matches("(data|blob):.*")) {
                complaints.add("request for " + request.group(1));
            }
        }
        return complaints;
    }

    WebElement one(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    Object script(String body, Object... arguments) {
        return driver.executeScript(body, arguments);
    }

    /** The text of the file of this name that a click saves. */
    String download(WebElement link, String name) throws IOException, InterruptedException {
        link.click();
        Path file = downloads.resolve(name);
        await(() -> file.toFile().length() > 0);
        return Files.readString(file);
    }

    private static void await(Supplier<Boolean> condition) throws InterruptedException {
        for (long waited = 0; !condition.get(); waited += 50) {
            assertThat(Duration.ofMillis(waited)).isLessThan(PATIENCE);
            Thread.sleep(50);
        }
    }

    @Override
    public void close() {
        driver.quit();
    }
}
