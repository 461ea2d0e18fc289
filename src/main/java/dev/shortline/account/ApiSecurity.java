package dev.shortline.account;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.util.Map;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;

/** Tells the OpenAPI document that every operation takes a bearer token, unless it says otherwise. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiSecurity implements OASFilter {
    private static final String NAME = "bearer";

    @Override
    public void filterOpenAPI(OpenAPI document) {
        SecurityScheme bearer = OASFactory.createSecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme("bearer")
                .description("A sign-in token or an API key");
        document.getComponents().setSecuritySchemes(Map.of(NAME, bearer));
        document.addSecurityRequirement(OASFactory.createSecurityRequirement().addScheme(NAME));
    }
}
