package dev.shortline.transfer.table;

import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.PROCESSING_INSTRUCTION;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import java.util.HashSet;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Walks one part of a workbook in bounded memory. Names are given without their prefixes. */
final class Xml {
    private static final int DEEPEST = 64;

    /** The parser keeps every name that it has met. */
    private static final int MOST_NAMES = 2_000;

    private final XMLStreamReader reader;
    private final Meter meter;
    private final Set<String> names = new HashSet<>();
    private int depth;

    Xml(Meter meter) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // Without a DTD these count only escapes such as &amp;, of which the JDK allows a mere 100,000.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        this.meter = meter;
        this.reader = factory.createXMLStreamReader(meter);
    }

    /** Moves to the next element anywhere in the document. */
    boolean next() throws XMLStreamException {
        return nextWithin(0);
    }

    /** Moves to the next element inside the one at that depth, or else to that one's end. */
    boolean nextWithin(int parent) throws XMLStreamException {
        while (depth >= parent && reader.hasNext()) {
            if (step() == START_ELEMENT) {
                return true;
            }
        }
        return false;
    }

    int depth() {
        return depth;
    }

    String name() {
        return withoutPrefix(reader.getLocalName());
    }

    /** Empty if the element has no such attribute. */
    String attribute(String name) {
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            if (withoutPrefix(reader.getAttributeLocalName(i)).equals(name)) {
                return reader.getAttributeValue(i);
            }
        }
        return "";
    }

    /** Moves to the end of an element that holds only text. */
    String text() throws XMLStreamException {
        depth--;
        return reader.getElementText();
    }

    /** Moves to the end of a string item, and gives its runs without their phonetic guides. */
    String richText() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int item = depth; nextWithin(item); ) {
            if (name().equals("rPh")) {
                skip();
            } else if (name().equals("t")) {
                text.append(text());
            }
            if (text.length() > Limits.ROW_BYTES) {
                throw Limits.rowTooLarge(meter.row());
            }
        }
        return XlsxText.unescape(text.toString());
    }

    private void skip() throws XMLStreamException {
        for (int element = depth; depth >= element; ) {
            step();
        }
    }

    private int step() throws XMLStreamException {
        meter.startRow(meter.row());
        int event = reader.next();
        switch (event) {
            case START_ELEMENT -> enterElement();
            case END_ELEMENT -> depth--;
            case PROCESSING_INSTRUCTION -> names.add(reader.getPITarget());
            default -> {}
        }
        if (depth > DEEPEST || names.size() > MOST_NAMES) {
            throw new XMLStreamException("No spreadsheet writes such XML");
        }
        return event;
    }

    private void enterElement() {
        depth++;
        names.add(reader.getLocalName());
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            names.add(reader.getAttributePrefix(i));
            names.add(reader.getAttributeLocalName(i));
        }
    }

    private static String withoutPrefix(String name) {
        return name.substring(name.indexOf(':') + 1);
    }
}
