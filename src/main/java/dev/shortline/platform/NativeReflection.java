package dev.shortline.platform;

import jakarta.ws.rs.Path;
import org.graalvm.nativeimage.hosted.Feature;
import org.graalvm.nativeimage.hosted.RuntimeReflection;

/**
 * Opens to reflection, in the native image, all our records and enums, for Jackson, and our resources, whose methods say
 * whether they are public. With an annotation on each, a forgotten one would show only in production.
 */
public final class NativeReflection implements Feature {
    @Override
    public void beforeAnalysis(BeforeAnalysisAccess analysis) {
        analysis.registerSubtypeReachabilityHandler((access, type) -> open(type), Object.class);
    }

    private static void open(Class<?> type) {
        if (type.getName().startsWith("dev.shortline.")
                && (type.isRecord() || type.isEnum() || type.isAnnotationPresent(Path.class))) {
            RuntimeReflection.register(type, type.arrayType());
            RuntimeReflection.register(type.getDeclaredConstructors());
            RuntimeReflection.register(type.getDeclaredMethods());
            RuntimeReflection.register(type.getDeclaredFields());
            RuntimeReflection.registerAllDeclaredConstructors(type);
            RuntimeReflection.registerAllDeclaredMethods(type);
            RuntimeReflection.registerAllDeclaredFields(type);
            RuntimeReflection.registerAllRecordComponents(type);
        }
    }
}
