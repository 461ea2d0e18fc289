package dev.shortline.testing;

/** The test run's MySQL, Redis or Kafka. */
final class Service extends Part {
    Service(String name) {
        super(name);
    }

    @Override
    public void start() {
        Command.launcher("start_services", name());
    }
}
