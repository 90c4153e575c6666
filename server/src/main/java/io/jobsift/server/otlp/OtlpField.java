package io.jobsift.server.otlp;

/** The fields of OTLP's messages that jobsift reads, each with its number in protobuf and its name in JSON. */
enum OtlpField {
    RESOURCE_LOGS(1, "resourceLogs"),
    RESOURCE(1, "resource"),
    RESOURCE_ATTRIBUTES(1, "attributes"),
    SCOPE_LOGS(2, "scopeLogs"),
    LOG_RECORDS(2, "logRecords"),
    BODY(5, "body"),
    RECORD_ATTRIBUTES(6, "attributes"),
    KEY(1, "key"),
    VALUE(2, "value"),
    STRING(1, "stringValue"),
    BOOLEAN(2, "boolValue"),
    INTEGER(3, "intValue"),
    DOUBLE(4, "doubleValue"),
    ARRAY(5, "arrayValue"),
    MAP(6, "kvlistValue"),
    BYTES(7, "bytesValue"),
    VALUES(1, "values");

    private final int number;
    private final String jsonName;

    OtlpField(int number, String jsonName) {
        this.number = number;
        this.jsonName = jsonName;
    }

    int number() {
        return number;
    }

    String jsonName() {
        return jsonName;
    }
}
