@param org.lodestone.report.figure.Grid grid
!{var kinds = java.util.stream.IntStream.range(0, grid.header().size()).mapToObj(i -> grid.isProse(i) ? "prose" : "number").toList();}
<div class="scroll">
<table class="grid">
<thead><tr>@for(int i = 0; i < kinds.size(); i++)<th class="${kinds.get(i)}">${grid.header().get(i)}</th>@endfor</tr></thead>
@for(var row : grid.rows())
<tr>@for(int i = 0; i < Math.min(row.size(), kinds.size()); i++)<td class="${kinds.get(i)}">${row.get(i)}</td>@endfor</tr>
@endfor
</table>
</div>
