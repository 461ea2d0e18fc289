package dev.shortline.platform;

import org.graalvm.nativeimage.hosted.Feature;
import org.graalvm.nativeimage.hosted.RuntimeReflection;

/**
 * Opens all our records and enums to reflection in the native image, which is how Jackson reads and writes them. One
 * forgotten annotation would otherwise show only in production.
 */
public final class NativeRecords implements Feature {
    @Override
    public void beforeAnalysis(BeforeAnalysisAccess analysis) {
        analysis.registerSubtypeReachabilityHandler((access, type) -> open(type), Record.class);
        analysis.registerSubtypeReachabilityHandler((access, type) -> open(type), Enum.class);
    }

    private static void open(Class<?> type) {
        if (type.getName().startsWith("dev.shortline.")) {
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
