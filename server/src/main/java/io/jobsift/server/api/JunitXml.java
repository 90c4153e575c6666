package io.jobsift.server.api;

import io.jobsift.schemas.Check;
import io.jobsift.schemas.Finding;
import io.jobsift.schemas.Overrule;
import io.jobsift.schemas.Report;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Reports as test results: one case for each job and one for each of its checks. Only a VALID job passes. */
final class JunitXml {
    private enum Result {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    private record Case(String group, String name, Result result, String type, String message, List<String> details) {}

    private JunitXml() {}

    static void write(Export<Report> export, OutputStream out) throws IOException {
        List<Case> cases = export.items()
                .flatMap(report -> Stream.concat(
                        Stream.of(ofJob(report)), report.checks().stream().map(check -> ofCheck(report, check))))
                .toList();
        try {
            XMLStreamWriter xml =
                    XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(new BufferedOutputStream(out), "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "jobsift");
            xml.writeAttribute("tests", Integer.toString(cases.size()));
            xml.writeAttribute("failures", count(cases, Result.FAILURE));
            xml.writeAttribute("errors", count(cases, Result.ERROR));
            xml.writeAttribute("skipped", count(cases, Result.SKIPPED));
            Optional<String> cut = export.cut();
            if (cut.isPresent()) {
                xml.writeComment(" " + cut.get() + " ");
            }
            for (Case each : cases) {
                xml.writeCharacters("\n  ");
                write(each, xml);
            }
            xml.writeCharacters("\n");
            xml.writeEndElement();
            xml.writeCharacters("\n");
            xml.flush();
        } catch (XMLStreamException e) {
            throw new IOException(e);
        }
    }

    private static void write(Case each, XMLStreamWriter xml) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", Printable.of(each.group()));
        xml.writeAttribute("name", Printable.of(each.name()));
        if (each.result() == Result.PASSED) {
            xml.writeStartElement("system-out");
        } else {
            xml.writeStartElement(each.result().name().toLowerCase(Locale.ROOT));
            xml.writeAttribute("type", each.type());
            xml.writeAttribute("message", Printable.of(each.message()));
        }
        xml.writeCharacters(each.details().stream().map(Printable::of).collect(Collectors.joining("\n")));
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private static String count(List<Case> cases, Result result) {
        return Long.toString(
                cases.stream().filter(each -> each.result() == result).count());
    }

    private static Case ofJob(Report report) {
        List<String> details = new ArrayList<>(List.of(report.summary()));
        Finding cause = report.cause();
        if (cause != null) {
            details.add(
                    cause.line() == null ? cause.text() : cause.source() + ":" + cause.line() + ": " + cause.text());
            details.add(cause.advice());
        }
        details.addAll(report.missing());
        Overrule overrule = report.overrule();
        if (overrule != null) {
            details.add("Computed as " + overrule.computed() + "; overruled by " + overrule.by() + " at "
                    + overrule.at() + ": " + overrule.reason());
        }
        Result result = switch (report.verdict()) {
            case VALID -> Result.PASSED;
            case SUSPECT, INVALID -> Result.FAILURE;
            case UNKNOWN -> Result.ERROR;
        };
        return new Case(report.cluster(), name(report), result, report.verdict().name(), report.summary(), details);
    }

    private static Case ofCheck(Report report, Check check) {
        Result result = switch (check.status()) {
            case PASS -> Result.PASSED;
            case FAIL -> Result.FAILURE;
            case UNKNOWN -> Result.SKIPPED;
        };
        return new Case(
                report.cluster(),
                name(report) + ": " + check.name(),
                result,
                "check",
                check.detail(),
                List.of(check.detail()));
    }

    private static String name(Report report) {
        return report.attempt() == 0 ? report.job() : report.job() + " (attempt " + report.attempt() + ")";
    }
}
