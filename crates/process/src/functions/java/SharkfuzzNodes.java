final class SharkfuzzNodes {
    /** In an N-ary tree, each `null` starts the children of the next node. */
    static Node read(SharkfuzzJson json) {
        java.util.ArrayList<Node> nodes = new java.util.ArrayList<>();
        int parent = -1;
        for (json.open(); json.hasMore(); ) {
            if (json.next() == 'n') {
                json.word();
                parent++;
                continue;
            }
            Node node = new Node((int) json.whole(32), new java.util.ArrayList<>());
            if (!nodes.isEmpty()) nodes.get(java.lang.Math.max(parent, 0)).children.add(node);
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }
}
