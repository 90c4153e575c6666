package io.jobsift.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;

/** The compiled templates. They escape every value for the place where it stands; none writes raw HTML. */
final class HtmlTemplates {
    private static final TemplateEngine ENGINE = TemplateEngine.createPrecompiled(
            null, ContentType.Html, HtmlTemplates.class.getClassLoader(), HtmlTemplates.class.getPackageName());

    private HtmlTemplates() {}

    static void render(Context context, String template, Record view) {
        context.contentType("text/html; charset=utf-8")
                .result(html(template, view).getBytes(UTF_8));
    }

    static String html(String template, Record view) {
        StringOutput output = new StringOutput();
        ENGINE.render(template + ".jte", view, output);
        return output.toString();
    }
}
