package dev.shortline.platform.http;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.DotName;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.RecordComponentInfo;
import org.jspecify.annotations.Nullable;

/** Adds to the OpenAPI document what holds everywhere: errors are problems, and only a nullable field may be missing. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiDocument implements OASFilter {
    private final List<ClassInfo> records;

    public ApiDocument(IndexView index) {
        records = index.getKnownClasses().stream()
                .filter(type -> type.isRecord() && type.name().toString().startsWith("dev.shortline."))
                .toList();
    }

    @Override
    public Operation filterOperation(Operation operation) {
        Schema problem = OASFactory.createSchema().ref("Problem");
        operation.getResponses().removeAPIResponse("400");
        operation
                .getResponses()
                .setDefaultValue(OASFactory.createAPIResponse()
                        .description("A problem")
                        .content(OASFactory.createContent()
                                .addMediaType(
                                        "application/problem+json",
                                        OASFactory.createMediaType().schema(problem))));
        return operation;
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        document.getComponents().getSchemas().forEach(this::markFields);
    }

    /** Records in different packages can share a name, so the fields must agree too. */
    private void markFields(String name, Schema schema) {
        if (schema.getProperties() == null) {
            return;
        }
        records.stream()
                .filter(type -> schemaName(type).equals(name.startsWith("Page") ? "Page" : name))
                .filter(type ->
                        schema.getProperties().keySet().stream().allMatch(field -> type.recordComponent(field) != null))
                .findFirst()
                .ifPresent(type -> markFields(type, schema));
    }

    private static void markFields(ClassInfo type, Schema schema) {
        for (RecordComponentInfo field : type.recordComponents()) {
            Schema property = schema.getProperties().get(field.name());
            if (property != null && field.type().hasAnnotation(DotName.createSimple(Nullable.class))) {
                schema.addProperty(field.name(), nullable(property));
            } else if (property != null && !required(schema).contains(field.name())) {
                schema.addRequired(field.name());
            }
        }
    }

    private static List<String> required(Schema schema) {
        return Objects.requireNonNullElse(schema.getRequired(), List.of());
    }

    private static Schema nullable(Schema property) {
        if (property.getRef() != null) {
            return OASFactory.createSchema()
                    .description(property.getDescription())
                    .addAnyOf(OASFactory.createSchema().ref(property.getRef()))
                    .addAnyOf(OASFactory.createSchema().addType(SchemaType.NULL));
        }
        boolean typed = property.getType() != null && !property.getType().contains(SchemaType.NULL);
        return typed ? property.addType(SchemaType.NULL) : property;
    }

    private static String schemaName(ClassInfo type) {
        AnnotationInstance schema =
                type.declaredAnnotation(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
        return schema == null || schema.value("name") == null
                ? type.simpleName()
                : schema.value("name").asString();
    }
}
