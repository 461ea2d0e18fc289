# The private Kafka: one KRaft node, whose jars come from Maven.

kafka_ports() { echo "$kafka_port" "$kafka_controller_port"; }

kafka_servers() { echo "127.0.0.1:$kafka_port"; }

# A broker opens its port only once it can serve.
kafka_is_ready() { is_listening "$kafka_port"; }

spawn_kafka() {
  need_kafka
  configure_kafka
  if [[ ! -f $home/data/kafka/meta.properties ]]; then
    (cd "$home" && quietly "${kafka_java[@]}" kafka.tools.StorageTool format --config run/kafka.properties --cluster-id "$(random_hex 11)") ||
      die "Kafka could not prepare $home/data/kafka."
  fi
  spawn kafka "${kafka_java[@]}" kafka.Kafka run/kafka.properties
}

# Sets kafka_java to the command that runs a class of the broker's.
need_kafka() {
  local jars
  jars=kafka-$(cksum <"$root/launcher/kafka/pom.xml" | cut -d ' ' -f 1)
  need java
  if [[ ! -d $cache/$jars ]]; then
    need mvn
    say "Fetching the Kafka broker"
    cached "$jars" copy_kafka_jars || die "Maven could not fetch the Kafka broker."
  fi
  # Clicks come hundreds to a record, so the broker has too little to do for the optimising compiler to pay.
  kafka_java=("$JAVA_HOME/bin/java" -Xmx384m -XX:+UseSerialGC -XX:MetaspaceSize=64m -XX:TieredStopAtLevel=1 -XX:-UsePerfData
    -Dorg.slf4j.simpleLogger.defaultLogLevel=warn -Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info
    -Dorg.slf4j.simpleLogger.showDateTime=true "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss"
    -cp "$cache/$jars/*")
}

copy_kafka_jars() { maven --file launcher/kafka/pom.xml dependency:copy-dependencies -DoutputDirectory="$1"; }

configure_kafka() {
  cat "$root/launcher/kafka/server.properties" - <<TEXT | write_configuration kafka.properties
listeners=PLAINTEXT://127.0.0.1:$kafka_port,CONTROLLER://127.0.0.1:$kafka_controller_port
controller.quorum.voters=1@127.0.0.1:$kafka_controller_port
TEXT
}
